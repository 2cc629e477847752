import type { Move, Seat } from '../../../protocol/rooms.ts';
import { type Facts, unknownFacts } from '../cards/card.ts';
import { type FactsOf, statOf } from '../game/assist.ts';
import type { CardView, GameView, SideView } from '../game/view.ts';

/** All that the computer decides from: the view of its own seat, so it sees no more than a person would. */
export interface Position {
  view: GameView;
  seat: Seat;
  own: SideView;
  far: SideView;
  factsOf: FactsOf;
}

/** Moves that belong together, and are shown as one. */
export type Decision = [Seat, Move][];

export function by(seat: Seat, ...moves: Move[]): Decision {
  return moves.map((move) => [seat, move]);
}

export function factsOfCard({ factsOf }: Position, { code }: CardView): Facts {
  return code ? factsOf(code) : unknownFacts('');
}

/** An unknown BP counts as none. */
export function bpOf({ factsOf }: Position, side: SideView, card: CardView): number {
  return statOf(card, 'bp', side, factsOf) ?? 0;
}

export function weakestFirst(position: Position, side: SideView, cards: readonly CardView[]): CardView[] {
  return cards.toSorted((a, b) => bpOf(position, side, a) - bpOf(position, side, b));
}
