import type { Color, Kind, Trigger } from './card.ts';
import { MARK } from './markup.ts';

type Glossary<Term> = readonly (readonly [Term, RegExp])[];

const COLOR_WORDS: Glossary<Color> = [
  ['red', /red|[赤红紅]|빨강|적/i],
  ['blue', /blue|[青蓝藍]|파랑|청/i],
  ['green', /green|[緑绿綠]|초록|녹/i],
  ['yellow', /yellow|[黄黃]|노랑|황/i],
  ['purple', /purple|紫|보라|자/i],
];

const COLOR_MARKS = new RegExp(COLOR_WORDS.map(([, pattern]) => pattern.source).join('|'), 'gi');
const MOST_ENERGY = 99;

const KIND_WORDS: Glossary<Kind> = [
  ['ap', /^ap\b|action\s*point|アクションポイント|行[动動][点點]|액션/i],
  ['character', /character|キャラクター|角色|캐릭터/i],
  ['site', /site|field|フィールド|[场場][地域]|필드/i],
  ['event', /event|イベント|事件|이벤트/i],
];

const TRIGGER_LABELS: Glossary<Trigger> = [
  ['None', /^(-*|none|null|n\/a|なし|없음)$/i],
  ['Draw', /^(draw|ドロー|抽[卡牌]|드로우)$/i],
  ['Get', /^(get|ゲット|[获獲]得|겟)$/i],
  ['Active', /^(active|アクティブ|激活|액티브)$/i],
  ['Raid', /^(raid|レイド|突[袭襲进]|레이드)$/i],
  ['Color', /^(colou?r|カラー|彩色|色彩|컬러)$/i],
  ['Special', /^(special|スペシャル|特[殊别別]|스페셜)$/i],
  ['Final', /^(final|ファイナル|最[终終]|파이널)$/i],
];

/** Order matters: Raid's sentence contains Get's, and red Color's is Special's with a BP limit. */
const TRIGGER_SENTENCES: Glossary<Trigger> = [
  ['Final', /(0|zero|no) life|life is (at )?(0|zero)|ライフが(無|な)い/i],
  ['Raid', /\braid\b|レイド/i],
  ['Color', /or (less|lower|fewer)|以下|to rest|\brest it|レストに/i],
  ['Active', /\bactive\b.*\d{4}|\d{4}.*\bactive\b|アクティブに/i],
  ['Special', /opp?onent.*(sideline|retire|remove)|(sideline|retire|remove).*opp?onent|相手.*退場/i],
  ['Get', /add this card|このカードを手札/i],
  ['Draw', /\bdraw\b|枚引く/i],
];

const LEADING_MARK = new RegExp(`^${MARK}`);

function lookUp<Term>(glossary: Glossary<Term>, text: string): Term | null {
  return glossary.find(([, pattern]) => pattern.test(text))?.[0] ?? null;
}

export function readColor(text: string): Color | null {
  return lookUp(COLOR_WORDS, text);
}

export function readKind(text: string): Kind | null {
  return lookUp(KIND_WORDS, text);
}

/** Takes a label, a sentence, or both. A leading label outranks the sentence. */
export function readTrigger(text: string): Trigger | null {
  const label = LEADING_MARK.exec(text)?.[1].trim();
  return (
    lookUp(TRIGGER_LABELS, label ?? text.replace(/\.$/, '')) ?? lookUp(TRIGGER_SENTENCES, text.replace(/\s+/g, ' '))
  );
}

/** Energy is written as `2`, `Green2`, `Green-` (none) or one colour mark for each point, as in `紫紫+`. */
export function readEnergy(text: string): number | null {
  const amount = text.replace(COLOR_MARKS, '').replace(/[\s[\]()×]|\+\]?$/g, '');
  if (amount === '') return text.match(COLOR_MARKS)?.length ?? null;
  const energy = amount === '-' ? 0 : Number(amount.replace(/^[x:]/i, '').replace(',', '.'));
  return Number.isInteger(energy) && energy >= 0 && energy <= MOST_ENERGY ? energy : null;
}
