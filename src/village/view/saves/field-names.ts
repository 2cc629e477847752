import { APTITUDE_NAMES, BUILDING_NAMES, LANDMARK_NAMES, RESOURCE_NAMES } from '../../core/names.ts';
import type { Save } from '../../core/save/format.ts';
import type { Cat, Totals, Village } from '../../core/state.ts';
import { LOSS_TEXTS } from '../wording/descriptions.ts';

const SAVE_FIELDS: Record<keyof Save, string> = {
  version: '파일 버전',
  updatedAt: '마지막 조작 시각',
  edits: '기기별 조작 기록',
  village: '마을',
};

const VILLAGE_FIELDS: Record<keyof Village, string> = {
  id: '고유 번호',
  tick: '마을 시간',
  settledAt: '마지막 정산 시각',
  hall: '회관 단계',
  buildings: '건물 기록',
  annexes: '별관',
  landmarks: '명소 기록',
  ornaments: '장식품 수',
  towers: '캣타워 수',
  festivals: '잔치 기록',
  stock: '창고',
  waiting: '회수할 물건',
  progress: '작업 진행도',
  reserves: '남겨둘 양',
  orders: '판매 큐',
  cats: '고양이',
  candidates: '입양 후보',
  voucher: '패시브 교체권',
  achievements: '업적',
  totals: '누적 기록',
  random: '난수',
};

const CAT_FIELDS: Record<Exclude<keyof Cat, 'id'>, string> = {
  name: '이름',
  breed: '품종',
  special: '특별 고양이 여부',
  passives: '패시브',
  diligence: '근면',
  stamina: '최대 체력',
  appetite: '식욕',
  aptitudes: '적성',
  level: '레벨',
  experience: '경험치',
  aptitudePoints: '적성 포인트',
  satiety: '포만도',
  energy: '남은 체력',
  happiness: '행복도',
  post: '일터',
  asleep: '수면 여부',
  striking: '파업 여부',
  collar: '목걸이 여부',
  adoptedAt: '입양 시각',
  ateAt: '마지막 식사 시각',
  springReadyAt: '다음 온천 시각',
  premiumUntil: '고급 사료 종료 시각',
};

const TOTALS_FIELDS: Record<keyof Totals, string> = {
  made: '생산량',
  meals: '식사 횟수',
  lost: '놓친 시간',
  commands: '조작 횟수',
  collections: '회수 횟수',
};

const INNER_FIELDS = {
  held: '횟수',
  latestAt: '최근 시각',
  cat: '대상 고양이',
  choices: '선택지',
  adoption: '입양',
  growth: '성장',
  production: '생산',
  state: '상태',
};

const NAMES: Record<string, string> = {
  ...SAVE_FIELDS,
  ...VILLAGE_FIELDS,
  ...CAT_FIELDS,
  ...TOTALS_FIELDS,
  ...INNER_FIELDS,
  ...RESOURCE_NAMES,
  ...BUILDING_NAMES,
  ...LANDMARK_NAMES,
  ...APTITUDE_NAMES,
};

function ordinal(index: number): string {
  return index === 0 ? '첫 번째' : `${index + 1}번째`;
}

function nameOf(key: unknown, parent: unknown): string {
  return parent === 'lost' ? `‘${Reflect.get(LOSS_TEXTS, String(key))}’` : NAMES[String(key)];
}

/** A path into a save in the player's words: `village.cats.2.level` is 3번째 고양이의 레벨. */
export function placeText(path: readonly unknown[]): string {
  // The keys under `edits` come from the file, and mean nothing to a player.
  if (path[0] === 'edits') return SAVE_FIELDS.edits;
  const keys = path.length > 1 && path[1] !== 'id' ? path.slice(1) : path;
  const names = keys.flatMap((key, depth) => {
    if (typeof key === 'number') return [];
    const [name, next] = [nameOf(key, keys[depth - 1]), keys[depth + 1]];
    return typeof next === 'number' ? `${ordinal(next)} ${name}` : name;
  });
  const [owner, ...parts] = names;
  return parts.length > 0 ? `${owner}의 ${parts.join(' 중 ')}` : owner;
}
