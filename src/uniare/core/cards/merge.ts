import * as v from 'valibot';
import type { Format } from '../../../kernel/versioned.ts';
import { type Facts, factsSchema } from './card.ts';
import type { Printing } from './card-row.ts';

/** Names and text differ by language, so only these can disagree. */
const RULE_FIELDS = ['kind', 'color', 'requiredEnergy', 'apCost', 'bp', 'generatedEnergy', 'trigger'] as const;

export interface Disagreement {
  number: string;
  field: (typeof RULE_FIELDS)[number];
  kept: string | number;
  other: string | number;
}

export interface StoredCatalogue {
  version: 1;
  cards: Facts[];
}

export const catalogueFormat: Format<StoredCatalogue> = {
  schema: v.object({ version: v.literal(1), cards: v.array(factsSchema) }),
  migrations: [],
};

function keywordsOf({ keywords, impact, damage }: Facts): Partial<Facts> {
  return { keywords, ...(impact && { impact }), ...(damage && { damage }) };
}

/**
 * Makes one card of all printings of a number. Standard art outranks parallel art, an earlier row a later one, and
 * any new printing the cards already `known`. Lower ranks only fill gaps.
 */
export function mergePrintings(
  printings: readonly Printing[],
  known: readonly Facts[] = [],
): { cards: Facts[]; disagreements: Disagreement[] } {
  const ranked = printings.toSorted((a, b) => Number(a.code.art !== '') - Number(b.code.art !== ''));
  const cards = new Map<string, Facts>();
  const disagreements = new Map<string, Disagreement>();
  for (const facts of [...ranked.map((printing) => printing.facts), ...known]) {
    const { number } = facts;
    const card = cards.get(number) ?? { ...facts };
    cards.set(number, card);
    for (const field of RULE_FIELDS) {
      const [kept, other] = [card[field], facts[field]];
      if (kept === null) Object.assign(card, { [field]: other });
      else if (other !== null && other !== kept) {
        disagreements.set(`${number} ${field} ${other}`, { number, field, kept, other });
      }
    }
    // A text that shows no keyword says that there is none.
    if (card.text === '' && card.keywords.length === 0) Object.assign(card, keywordsOf(facts));
    card.text ||= facts.text;
  }
  return { cards: [...cards.values()], disagreements: [...disagreements.values()] };
}
