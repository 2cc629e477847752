import type { Move } from '../../../protocol/rooms.ts';
import { hasKeyword } from '../game/assist.ts';
import { type Clash, defeatMoves, directDamage, impactDamage, mayFightAgain, safeBlockers } from '../game/clash.ts';
import { handleOf } from '../game/view.ts';
import { bpOf, type Position, weakestFirst } from './thinking.ts';

/** With no more life than this left after a hit, a character is given up to stop it. */
const LOW_LIFE = 2;
/** A sniper takes a character of this BP or more, and otherwise goes for the player. */
const WORTH_SNIPING_BP = 3000;

export function secondWindMove({ view, seat, factsOf }: Position): Move | undefined {
  const card = mayFightAgain(view, seat, factsOf);
  return card && { type: 'rest', cards: [handleOf(card)], rested: false };
}

/** An attacker risks nothing, so all attack. The weakest go first, to use up the blockers. */
export function attackMove(position: Position): Move | undefined {
  const { own, far, factsOf } = position;
  const attacker = weakestFirst(position, own, own.front).find((card) => !card.rested);
  if (!attacker) return undefined;
  const beaten = far.front.filter((card) => bpOf(position, far, card) <= bpOf(position, own, attacker));
  const prize = weakestFirst(position, far, beaten).at(-1);
  const snipes = prize && hasKeyword(attacker, 'snipe', factsOf) && bpOf(position, far, prize) >= WORTH_SNIPING_BP;
  return { type: 'attack', card: handleOf(attacker), target: snipes ? handleOf(prize) : undefined };
}

function blockOrTake(position: Position, clash: Clash): Move {
  const { own, factsOf } = position;
  const amount = directDamage(clash, factsOf);
  const blockers = weakestFirst(position, own, own.front).filter((card) => !card.rested);
  const [wall] = weakestFirst(position, own, safeBlockers(clash, own, factsOf));
  const sacrifice = blockers.find((defender) => impactDamage({ ...clash, defender }, factsOf) < amount);
  const blocker = wall ?? (own.life.length - amount <= LOW_LIFE ? sacrifice : undefined);
  return blocker ? { type: 'block', card: handleOf(blocker) } : { type: 'takeDamage', amount };
}

/** None where a BP is unknown: the player then judges the battle. */
export function defenceMoves(position: Position, clash: Clash): Move[] {
  const { defender, attackerWins } = clash;
  if (!defender) return [secondWindMove(position) ?? blockOrTake(position, clash)];
  if (attackerWins === undefined) return [];
  return attackerWins ? defeatMoves(defender, impactDamage(clash, position.factsOf)) : [{ type: 'endBattle' }];
}
