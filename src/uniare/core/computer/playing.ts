import { sum } from '../../../kernel/maths.ts';
import type { Move } from '../../../protocol/rooms.ts';
import type { Facts } from '../cards/card.ts';
import { charactersOf, generatedEnergy, readyAp, statOf } from '../game/assist.ts';
import { LINE_CAPACITY } from '../game/state.ts';
import { type CardView, handleOf } from '../game/view.ts';
import { bpOf, factsOfCard, type Position, weakestFirst } from './thinking.ts';

/** Few cards need more, so past this the energy line takes only what has nowhere else to go. */
const ENOUGH_ENERGY = 5;
/** Characters that need more energy than this are for fighting. */
const SMALL_COST = 2;
/** A full front line gives up its weakest for a character that is this much stronger. */
const WORTH_REPLACING_BP = 1000;
/** How a raid names its base: `<Name>`, `[Affinity]` after the mark, or the demo title's `onto Name`. */
const RAID_BASES = /[<〈]([^<>〈〉]+)[>〉]|(?<=\] ?)[[［](?:特徴：)?([^\]］]+)[\]］]|onto (\w+)/g;

function energyOf({ own, factsOf }: Position): number {
  const { byColor, unknown } = generatedEnergy(own, factsOf);
  return sum([...byColor.values()]) + unknown;
}

/** The table gives a player the benefit of the doubt. The computer takes an unknown energy for 1, so as not to cheat. */
export function hasEnergyFor({ own, factsOf }: Position, { color, requiredEnergy }: Facts): boolean {
  const matching = own.energy.filter(({ code, hiddenFrom }) => {
    return code && !hiddenFrom && [color, null].includes(factsOf(code).color);
  });
  return sum(matching.map((card) => statOf(card, 'energy', own, factsOf) ?? 1)) >= (requiredEnergy ?? 0);
}

function canRaidOnto({ keywords, text }: Facts, base: Facts): boolean {
  if (!keywords.includes('raid') || base.keywords.includes('raid')) return false;
  const line = text.split('\n').find((each) => /raid|レイド/i.test(each)) ?? '';
  return [...line.matchAll(RAID_BASES)].some(([, name, affinity, demoName]) =>
    affinity ? base.affinity.includes(affinity) : base.name.includes(name ?? demoName),
  );
}

/** Raids onto the named character, if there is one, and then moves up where there is room. */
export function raidMoves(position: Position, card: CardView, pay?: number): Move[] | undefined {
  const { own, factsOf } = position;
  const facts = factsOfCard(position, card);
  const base = charactersOf(own, factsOf).find((other) => canRaidOnto(facts, factsOfCard(position, other)));
  if (!base) return undefined;
  const raid: Move = { type: 'raid', card: handleOf(card), onto: handleOf(base), pay };
  const advances = own.energy.includes(base) && own.front.length < LINE_CAPACITY;
  return advances ? [raid, { type: 'move', cards: [handleOf(card)], to: 'front' }] : [raid];
}

function entryMove(position: Position, card: CardView, pay: number): Move | undefined {
  const { own } = position;
  const entry = { type: 'move' as const, cards: [handleOf(card)], pay };
  const { kind, requiredEnergy } = factsOfCard(position, card);
  const energyHasRoom = own.energy.length < LINE_CAPACITY;
  const feedsEnergy = kind === 'site' || (energyOf(position) < ENOUGH_ENERGY && (requiredEnergy ?? 0) <= SMALL_COST);
  if (energyHasRoom && feedsEnergy) return { ...entry, to: 'energy' };
  if (kind === 'site') return undefined;
  if (own.front.length < LINE_CAPACITY) return { ...entry, to: 'front' };
  if (energyHasRoom) return { ...entry, to: 'energy' };
  const [weakest] = weakestFirst(position, own, own.front);
  const gain = bpOf(position, own, card) - bpOf(position, own, weakest);
  return gain >= WORTH_REPLACING_BP ? { ...entry, to: 'front', replace: handleOf(weakest) } : undefined;
}

/** Each way to play a card from the hand, best first. Events stay there, since they are nothing but text. */
export function playsOf(position: Position): Move[][] {
  const { own } = position;
  const affordable = own.hand
    .map((card) => ({ card, facts: factsOfCard(position, card) }))
    .filter(
      ({ facts }) => facts.kind !== 'event' && hasEnergyFor(position, facts) && (facts.apCost ?? 1) <= readyAp(own),
    )
    .sort((a, b) => (b.facts.requiredEnergy ?? 0) - (a.facts.requiredEnergy ?? 0));
  return affordable.flatMap(({ card, facts }) => {
    const pay = facts.apCost ?? 1;
    const entry = entryMove(position, card, pay);
    const moves = raidMoves(position, card, pay) ?? (entry && [entry]);
    return moves ? [moves] : [];
  });
}

/** Worth it when some AP would otherwise go unspent. */
export function wantsExtraDraw(position: Position): boolean {
  const { view, own } = position;
  return !view.extraDrawn && own.counts.deck > 1 && playsOf(position).length < readyAp(own);
}

/** A full energy line sends up its strongest character that makes little energy, if a card in hand can take its place. */
export function characterToAdvance(position: Position): CardView | undefined {
  const { own } = position;
  if (own.energy.length < LINE_CAPACITY || own.front.length >= LINE_CAPACITY) return undefined;
  const isSpare = (card: CardView): boolean => {
    const { kind, generatedEnergy: made } = factsOfCard(position, card);
    return kind !== 'site' && (made ?? 1) <= 1;
  };
  const hasRelief = own.hand.some((card) => {
    const { kind, requiredEnergy } = factsOfCard(position, card);
    return kind !== 'event' && (requiredEnergy ?? 0) <= SMALL_COST;
  });
  return hasRelief ? weakestFirst(position, own, own.energy.filter(isSpare)).at(-1) : undefined;
}
