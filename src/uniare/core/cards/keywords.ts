import type { Facts, Keyword } from './card.ts';
import { MARK } from './markup.ts';

/** Each is matched against a label without its spaces and parentheses. Impact and Damage capture their amount. */
const KEYWORD_LABELS: readonly (readonly [Keyword, RegExp])[] = [
  ['raid', /^(?:raid|レイド|레이드)$/i],
  ['step', /^(?:step|ステップ|스텝)$/i],
  ['snipe', /^(?:snipe|狙い撃ち|저격)$/i],
  ['nullifyImpact', /^(?:nullifyimpact|impactnegate|インパクト無効|임팩트무효)$/i],
  ['impact', /^(?:impact|インパクト|임팩트)([1-7])?$/i],
  ['damage2', /^(?:damage|ダメージ|[대데]미지)([2-7])$/i],
  ['doubleAttack', /^(?:doubleattack|attackx2|2回アタック|2회어택)$/i],
  ['doubleBlock', /^(?:doubleblock|blockx2|2回ブロック|2회블록)$/i],
];

const MARKS = new RegExp(MARK, 'g');
const MARKS_IN_A_ROW = new RegExp(`${MARK}(?:[ ,、]*(?:(?:and|or|[とか와과]) ?)?${MARK})*`, 'g');
const MARK_OR_REMINDER = new RegExp(String.raw`${MARK}|\((?:[^()]|\([^()]*\))*\)`, 'g');
/** A mark that is part of a sentence is given, gained on a condition or merely spoken of. */
const SENTENCE_BEFORE = /\b(?:gains?|loses?|gives?|with|without|has|have|perform|and|or)\s{0,3}$/i;
const SENTENCE_AFTER = /^[をとのかが을를와과]/;
const CONTEXT_LENGTH = 12;

/** The labels that a card has outright, leaving out those in its sentences and in their reminders. */
function ownLabels(text: string): string[] {
  const rules = text.replace(MARK_OR_REMINDER, (match) => (match.startsWith('(') ? '' : match));
  return [...rules.matchAll(MARKS_IN_A_ROW)].flatMap(({ 0: marks, index }) => {
    const before = rules.slice(Math.max(0, index - CONTEXT_LENGTH), index);
    if (SENTENCE_BEFORE.test(before) || SENTENCE_AFTER.test(rules.charAt(index + marks.length))) return [];
    return [...marks.matchAll(MARKS)].map(([, label]) => label);
  });
}

/** From a list such as `step, impact 2` and from the marks in the card's text. Both are in NFKC. */
export function readKeywords(list: string, text: string): Pick<Facts, 'keywords' | 'impact' | 'damage'> {
  const labels = [...list.split(/[,;/|]/), ...ownLabels(text)].map((label) => label.replace(/[\s()]/g, ''));
  const amounts = new Map<Keyword, number>();
  for (const label of labels.filter(Boolean)) {
    for (const [keyword, pattern] of KEYWORD_LABELS) {
      const match = pattern.exec(label);
      if (match) amounts.set(keyword, Number(match[1] ?? 1));
    }
  }
  const [impact = 0, damage = 0] = [amounts.get('impact'), amounts.get('damage2')];
  return { keywords: [...amounts.keys()], ...(impact > 1 && { impact }), ...(damage > 2 && { damage }) };
}
