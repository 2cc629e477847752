import { computed, signal } from '@preact/signals';
import { openDocument } from '../../kernel/versioned.ts';
import { site } from '../../shell/site.ts';
import { type Facts, unknownFacts } from '../core/cards/card.ts';
import type { Printing } from '../core/cards/card-row.ts';
import { numberOf, titleOf } from '../core/cards/code.ts';
import { type ImageIndex, imageOf } from '../core/cards/images.ts';
import { catalogueFormat, type Disagreement, mergePrintings, type StoredCatalogue } from '../core/cards/merge.ts';
import type { Shelf, TitleCards } from '../core/cards/shelf.ts';
import { withDemoCards } from '../core/demo/decks.ts';
import { openCardDatabase, STORE } from './card-database.ts';
import { hints } from './hints.ts';
import { ownImageUrlOf, refreshOwnImages } from './own-images.ts';
import { rooms, serviceReady } from './service.ts';

const KEY = 'catalogue';

/** What this player dropped on the lobby. A whole card pool is too large for localStorage. */
export const ownCards = signal<Facts[]>([]);
export const shelf = signal<Shelf>({ titles: {}, images: 0 });
const serverCards = signal<Facts[]>([]);
const images = signal<ImageIndex>({});
const requestedTitles = new Set<string>();

/** The server's cards outrank the player's, so that the lobby's verdict is the one that the server will give. */
export const catalogue = computed(() => withDemoCards([...hints.value, ...ownCards.value, ...serverCards.value]));

/** Fetches a title's cards and images, the first time that one of its cards is seen. */
export async function loadTitle(title: string): Promise<void> {
  if (requestedTitles.has(title)) return;
  requestedTitles.add(title);
  if (!(await serviceReady)) return;
  try {
    const loaded = await rooms.json<TitleCards>(`/cards/${encodeURIComponent(title)}`);
    serverCards.value = [...serverCards.value, ...loaded.cards];
    images.value = { ...images.value, ...loaded.images };
  } catch {
    requestedTitles.delete(title);
  }
}

export function factsOf(code: string): Facts {
  void loadTitle(titleOf(code));
  return catalogue.value.get(numberOf(code)) ?? unknownFacts(numberOf(code));
}

export function imageUrlOf(code: string): string | undefined {
  const path = imageOf(images.value, code);
  if (!path) return ownImageUrlOf(code);
  return `${site().servicesOrigin}/card-assets/${path.split('/').map(encodeURIComponent).join('/')}`;
}

/** False where storage is blocked: the cards then last until the page closes. */
export async function keepOwnCards(cards: Facts[]): Promise<boolean> {
  ownCards.value = cards;
  const stored: StoredCatalogue = { version: 1, cards };
  try {
    await (await openCardDatabase()).put(STORE, JSON.stringify(stored), KEY);
    return true;
  } catch {
    return false;
  }
}

export async function importPrintings(
  printings: Printing[],
): Promise<{ kept: boolean; disagreements: Disagreement[] }> {
  const { cards, disagreements } = mergePrintings(printings, ownCards.value);
  return { kept: await keepOwnCards(cards), disagreements };
}

async function loadOwnCards(): Promise<void> {
  const opened = openDocument(catalogueFormat, await (await openCardDatabase()).get(STORE, KEY));
  if (opened.status === 'ok') ownCards.value = opened.value.cards;
}

async function loadShelf(): Promise<void> {
  if (await serviceReady) shelf.value = await rooms.json<Shelf>('/cards');
}

/** Any source may be out of reach, and the demo title plays without them. */
export function openLibrary(): void {
  void Promise.allSettled([loadOwnCards(), refreshOwnImages(), loadShelf()]);
}
