import type { Move, Seat } from '../../../protocol/rooms.ts';
import { type FactsOf, fadedCharacter } from '../game/assist.ts';
import { clashOf } from '../game/clash.ts';
import { HAND_LIMIT, opponentOf } from '../game/state.ts';
import { triggeringCard } from '../game/trigger-effects.ts';
import { type CardView, type GameView, handleOf } from '../game/view.ts';
import { attackMove, defenceMoves, secondWindMove } from './fighting.ts';
import { characterToAdvance, playsOf, wantsExtraDraw } from './playing.ts';
import { by, type Decision, factsOfCard, type Position } from './thinking.ts';
import { resolveTrigger, sufferStrike } from './triggers.ts';

/** With no free character, a hand can never start making energy. */
function settleMove(position: Position): Move {
  const starts = position.own.hand.some((card) => {
    const { kind, requiredEnergy } = factsOfCard(position, card);
    return kind !== 'event' && !requiredEnergy;
  });
  return { type: 'settle', mulligan: !starts };
}

function endTurnMove(position: Position): Move {
  const { hand } = position.own;
  const isUseful = (card: CardView): number => Number(factsOfCard(position, card).kind !== 'event');
  const spare = hand.toSorted((a, b) => isUseful(a) - isUseful(b)).slice(0, Math.max(0, hand.length - HAND_LIMIT));
  return { type: 'endTurn', discard: spare.map(handleOf) };
}

function turnMoves(position: Position): Move[] {
  const { phase } = position.view;
  if (phase === 'start' && wantsExtraDraw(position)) return [{ type: 'extraDraw' }];
  const mover = phase === 'start' ? characterToAdvance(position) : undefined;
  if (mover) {
    return [
      { type: 'phase', phase: 'movement' },
      { type: 'move', cards: [handleOf(mover)], to: 'front' },
    ];
  }
  const [play] = phase === 'attack' || phase === 'end' ? [] : playsOf(position);
  return play ?? [secondWindMove(position) ?? attackMove(position) ?? endTurnMove(position)];
}

/** Whether the player is in the middle of something, or has yet to pick the computer's life. */
function mustWait({ own, far }: Position): boolean {
  return own.damage > 0 || far.searching || far.counts.look > 0 || far.slot.length > 0;
}

/**
 * What the computer does next, or nothing while it is for the player to act. It plays by the rules, keywords and
 * triggers, and reads no other card text.
 */
export function decide(view: GameView, seat: Seat, factsOf: FactsOf): Decision {
  const [own, far] = [view.sides[seat], view.sides[opponentOf(seat)]];
  const position: Position = { view, seat, own, far, factsOf };
  const isActive = view.active === seat;
  if (view.outcome) return [];
  if (view.turn === 0) return isActive ? by(seat, settleMove(position)) : [];
  // Life is face down, so one card is as good as another.
  if (far.damage > 0) return by(seat, { type: 'pickLife', index: view.log.length % far.life.length });
  const triggering = own.damage === 0 && triggeringCard(own);
  if (triggering) return resolveTrigger(position, triggering);
  if (mustWait(position)) return sufferStrike(position);
  const faded = fadedCharacter(own, factsOf);
  if (faded) return by(seat, { type: 'move', cards: [handleOf(faded)], to: 'sideline' });
  const clash = clashOf(view, factsOf);
  if (clash) return isActive ? [] : by(seat, ...defenceMoves(position, clash));
  return isActive ? by(seat, ...turnMoves(position)) : [];
}
