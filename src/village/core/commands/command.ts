import {
  type Aptitude,
  type Breed,
  type Building,
  CATS,
  type Cost,
  type Landmark,
  MAX_SETTING,
  type Passive,
  type Reservable,
  type Ware,
  type Workplace,
} from '../data.ts';
import type { Village } from '../state.ts';

export type Treat = 'feed' | 'tea' | 'catnip';

export type CatCommand = { cat: number } /** With `replacing`, the two cats trade posts. */ & (
  | { type: 'assign'; post: Workplace | null; replacing?: number }
  | { type: 'rename'; name: string }
  | { type: 'nameTag'; name: string }
  | { type: 'train'; aptitude: Aptitude }
  | { type: 'bathe' }
  | { type: 'treat'; treat: Treat }
  | { type: 'buyVoucher' }
);

/** Everything a player can do. Simulated players have these and nothing else. */
export type Command =
  | CatCommand
  /** Without `from`, every building. */
  | { type: 'collect'; from?: Workplace }
  | { type: 'build'; building: Building }
  | { type: 'growHall' }
  | { type: 'annex'; workplace: Workplace }
  | { type: 'landmark'; landmark: Landmark }
  | { type: 'holdFestival' }
  | { type: 'adopt'; candidate: number }
  | { type: 'reroll' }
  | { type: 'inviteSpecial'; breed: Breed }
  | { type: 'buyOrnament' }
  | { type: 'buyTower' }
  | { type: 'redeemVoucher'; choice: Passive; replacing: Passive }
  | { type: 'discardVoucher' }
  | { type: 'setReserve'; good: Reservable; amount: number }
  | { type: 'setOrder'; ware: Ware; above: number | null };

export const REFUSALS = {
  tooDear: '재료가 모자라요',
  noSuchCat: '그런 고양이는 없어요',
  notBuilt: '건물을 먼저 지어야 해요',
  noSlot: '빈자리가 없어요',
  nothingWaiting: '회수할 것이 아직 없어요',
  hallTooLow: '회관을 더 키워야 해요',
  atLimit: '더는 늘릴 수 없어요',
  conditionsUnmet: '증축 조건을 아직 채우지 못했어요',
  villageFull: '마을이 꽉 찼어요. 회관을 키우면 식구를 더 맞을 수 있어요',
  needsNewBreed: '지금은 마을에 없는 품종만 맞을 수 있어요',
  badName: `이름은 1~${CATS.maxNameLength}자로 지어 주세요`,
  noPoints: '적성 포인트가 없어요',
  atCap: '이 품종은 이 적성을 더 올릴 수 없어요',
  springCooling: '온천은 조금 쉬었다가 다시 들어갈 수 있어요',
  notNeeded: '지금은 필요 없어요',
  voucherOpen: '쓰던 교체권부터 마무리해 주세요',
  badChoice: '고를 수 없는 조합이에요',
  badAmount: `0부터 ${MAX_SETTING.toLocaleString('ko')}까지의 정수를 넣어 주세요`,
};
export type Refusal = keyof typeof REFUSALS;

/** A command worked out against one village: its price, what forbids it, and the change it makes to a copy. */
export interface Plan {
  cost?: Cost;
  refusal?: Refusal;
  apply(village: Village): void;
}

/** The first refusal whose condition holds. */
export function refuseIf(conditions: Partial<Record<Refusal, boolean>>): Refusal | undefined {
  return (Object.keys(conditions) as Refusal[]).find((refusal) => conditions[refusal]);
}

export function refused(refusal: Refusal): Plan {
  return { refusal, apply: () => {} };
}
