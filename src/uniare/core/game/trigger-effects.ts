import type { Move, Seat } from '../../../protocol/rooms.ts';
import type { Color, Facts } from '../cards/card.ts';
import { type FactsOf, statOf } from './assist.ts';
import type { LogEntry } from './log.ts';
import { isLine } from './state.ts';
import type { CardView, SideView } from './view.ts';

/** Picks out a character on the opposing front line, whose owner then carries out its fate. */
export interface Strike {
  kind: 'strike';
  fate: 'sideline' | 'hand' | 'freeze';
  mostBp: number;
}

/** Plays a small character of one colour, active and for free. */
export interface Summons {
  kind: 'summons';
  color: Color;
  from: 'hand' | 'sideline';
  lines: ('front' | 'energy')[];
}

const ACTIVE_TRIGGER_BP = 3000;
const SUMMONED = { mostEnergy: 2, apCost: 1 };

const SPECIAL: Strike = { kind: 'strike', fate: 'sideline', mostBp: Number.POSITIVE_INFINITY };

const BY_COLOR: Record<Color, Strike | Summons> = {
  red: { ...SPECIAL, mostBp: 2500 },
  blue: { kind: 'strike', fate: 'hand', mostBp: 3500 },
  yellow: { ...SPECIAL, fate: 'freeze' },
  green: { kind: 'summons', color: 'green', from: 'hand', lines: ['front', 'energy'] },
  purple: { kind: 'summons', color: 'purple', from: 'sideline', lines: ['front'] },
};

/** What a Special or Color trigger does. Catalogues give only its label, and each colour has one wording. */
export function triggerEffectOf({ trigger, color }: Facts): Strike | Summons | undefined {
  if (trigger === 'Special') return SPECIAL;
  return trigger === 'Color' && color ? BY_COLOR[color] : undefined;
}

/** An unknown BP gets the benefit of the doubt. */
export function strikeTargets({ mostBp }: Strike, opposing: SideView, factsOf: FactsOf): CardView[] {
  return opposing.front.filter((card) => (statOf(card, 'bp', opposing, factsOf) ?? 0) <= mostBp);
}

export function summonable(summons: Summons, own: SideView, factsOf: FactsOf): CardView[] {
  return own[summons.from].filter(({ code }) => {
    if (!code) return false;
    const { kind, color, requiredEnergy, apCost } = factsOf(code);
    const isSmall = (requiredEnergy ?? 0) <= SUMMONED.mostEnergy && (apCost ?? SUMMONED.apCost) === SUMMONED.apCost;
    return isSmall && (kind ?? 'character') === 'character' && (color ?? summons.color) === summons.color;
  });
}

/** The moves of the player whose character is struck. */
export function fateMoves(fate: Strike['fate'], card: string): Move[] {
  if (fate !== 'freeze') return [{ type: 'move', cards: [card], to: fate }];
  return [
    { type: 'rest', cards: [card], rested: true },
    { type: 'freeze', card, frozen: true },
  ];
}

export function activeTriggerMoves(card: string): Move[] {
  return [
    { type: 'rest', cards: [card], rested: false },
    { type: 'boost', card, stat: 'bp', amount: ACTIVE_TRIGGER_BP, until: 'turn' },
  ];
}

/** The life card whose trigger is next, if any. */
export function triggeringCard({ slot }: SideView): CardView | undefined {
  return slot.findLast((card) => card.triggering);
}

/** What the side's next trigger does to an opposing character, if anything. */
export function pendingStrike(side: SideView, factsOf: FactsOf): Strike | undefined {
  const code = triggeringCard(side)?.code;
  const effect = code ? triggerEffectOf(factsOf(code)) : undefined;
  return effect?.kind === 'strike' ? effect : undefined;
}

/** Whether the seat has pointed at a card or played one since the last undo, or since a card entered or left a slot. */
export function isTriggerSpent(log: readonly LogEntry[], seat: Seat): boolean {
  const start = log.findLastIndex(
    (entry) =>
      entry.type === 'undo' ||
      ('from' in entry && entry.from === 'slot') ||
      (entry.type === 'move' && entry.to === 'slot'),
  );
  return log
    .slice(start + 1)
    .filter((entry) => entry.seat === seat)
    .some((entry) => entry.type === 'point' || (entry.type === 'move' && isLine(entry.to)));
}
