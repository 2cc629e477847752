import type { Move } from '../../../protocol/rooms.ts';
import { topOfDeck } from '../game/moving.ts';
import { LINE_CAPACITY, opponentOf } from '../game/state.ts';
import {
  activeTriggerMoves,
  fateMoves,
  isTriggerSpent,
  pendingStrike,
  type Strike,
  type Summons,
  strikeTargets,
  summonable,
  triggerEffectOf,
} from '../game/trigger-effects.ts';
import { type CardView, handleOf } from '../game/view.ts';
import { hasEnergyFor, raidMoves } from './playing.ts';
import { by, type Decision, factsOfCard, type Position, weakestFirst } from './thinking.ts';

/** It also moves the struck card, since a player who waved the prompt away would leave it waiting for ever. */
function strike(position: Position, effect: Strike): Decision {
  const { seat, far, factsOf } = position;
  const card = weakestFirst(position, far, strikeTargets(effect, far, factsOf)).at(-1);
  if (!card) return [];
  const target = handleOf(card);
  return [...by(seat, { type: 'point', target }), ...by(opponentOf(seat), ...fateMoves(effect.fate, target))];
}

function summon(position: Position, effect: Summons): Decision {
  const { seat, own, factsOf } = position;
  const card = weakestFirst(position, own, summonable(effect, own, factsOf)).at(-1);
  const to = effect.lines.find((line) => own[line].length < LINE_CAPACITY);
  return card && to ? by(seat, { type: 'move', cards: [handleOf(card)], to, active: true }) : [];
}

/** The triggers that need no choice of target across the table. Each ends with the card gone from the slot. */
function simpleTrigger(position: Position, card: CardView): Move[] {
  const { own } = position;
  const facts = factsOfCard(position, card);
  const put = (to: 'hand' | 'sideline'): Move => ({ type: 'move', cards: [handleOf(card)], to });
  const takeTop = (to: 'hand' | 'life'): Move[] =>
    own.counts.deck > 0 ? [{ type: 'move', cards: topOfDeck(1), to }] : [];
  const strongest = weakestFirst(position, own, own.front).at(-1);
  switch (facts.trigger) {
    case 'Get':
      return [put('hand')];
    case 'Raid': {
      // With no life the raid itself could end the game, and moving up after it would be refused.
      const mayRaid = own.life.length > 0 && hasEnergyFor(position, facts);
      return (mayRaid && raidMoves(position, card)) || [put('hand')];
    }
    case 'Draw':
      return [...takeTop('hand'), put('sideline')];
    case 'Final':
      return [...(own.life.length === 0 ? takeTop('life') : []), put('sideline')];
    case 'Active':
      return [...(strongest ? activeTriggerMoves(handleOf(strongest)) : []), put('sideline')];
    default:
      return [put('sideline')];
  }
}

export function resolveTrigger(position: Position, card: CardView): Decision {
  const { view, seat } = position;
  const effect = isTriggerSpent(view.log, seat) ? undefined : triggerEffectOf(factsOfCard(position, card));
  const use = effect && (effect.kind === 'strike' ? strike(position, effect) : summon(position, effect));
  return use?.length ? use : by(seat, ...simpleTrigger(position, card));
}

/** Obeys the player's trigger, once it has pointed at one of the computer's characters. */
export function sufferStrike({ view, seat, own, far, factsOf }: Position): Decision {
  const latest = view.log.at(-1);
  const card = latest?.type === 'point' ? own.front.find(({ handle }) => handle === latest.target) : undefined;
  const effect = pendingStrike(far, factsOf);
  return card && effect ? by(seat, ...fateMoves(effect.fate, handleOf(card))) : [];
}
