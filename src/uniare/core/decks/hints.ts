import { type Facts, unknownFacts } from '../cards/card.ts';
import { readCatalogueFile } from '../cards/catalogue-file.ts';
import type { Entry } from './deck.ts';

const LONGEST_NAME = 60;
/** What follows the number in `4 CODE name`, without a count or a note at its end. */
const NAME_AFTER_CODE = /[-_]\d{3}\S*\s+(?:[-:]\s+)?(\p{L}.*?)(?:\s+(?:[x×]\s?\d+|\d+[장枚]|\/\/.*|https?:.*))?$/iu;

function namedInLines(list: string, entries: readonly Entry[]): Facts[] {
  const lines = list.split(/\r\n?|\n/);
  return entries.flatMap(({ card, line }) => {
    const isAlone = entries.every((other) => other.line !== line || other.card === card);
    const name = isAlone && NAME_AFTER_CODE.exec(lines[line - 1]?.trim().slice(0, 3 * LONGEST_NAME) ?? '')?.[1];
    return name && !/^x\s?\d/i.test(name) ? { ...unknownFacts(card.number), name: name.slice(0, LONGEST_NAME) } : [];
  });
}

/**
 * What a list says about its own cards: a name, and in a TCG+ recipe also colour, kind and cost. It is for drawing
 * cards that no catalogue knows. Triggers are dropped, so a list never vouches for its own verdict.
 */
export function hintsIn(list: string, entries: readonly Entry[]): Facts[] {
  const table = readCatalogueFile(list);
  const hints = 'printings' in table ? table.printings.map(({ facts }) => facts) : namedInLines(list, entries);
  return hints
    .filter(({ name, number }) => name !== number && !name.includes('\uFFFD'))
    .map((facts) => ({ ...facts, trigger: null, text: '' }));
}
