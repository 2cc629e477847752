/** Of cards whose names came from a deck list, and again of cards whose values were typed in. */
export const MOST_REMEMBERED = 1000;

/** Both lists are oldest first. A card that comes again counts as new, so a deck in use is the last to go. */
export function remember<Card extends { number: string }>(
  earlier: readonly Card[],
  fresh: readonly Card[],
): { kept: Card[]; forgotten: Card[] } {
  const newest = new Map(fresh.map((card) => [card.number, card]));
  const all = [...earlier.filter(({ number }) => !newest.has(number)), ...newest.values()];
  return { kept: all.slice(-MOST_REMEMBERED), forgotten: all.slice(0, -MOST_REMEMBERED) };
}
