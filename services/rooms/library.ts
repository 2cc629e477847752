import type { Catalogue } from '../../src/uniare/core/cards/card.ts';
import { indexImages } from '../../src/uniare/core/cards/images.ts';
import { withDemoCards } from '../../src/uniare/core/demo/decks.ts';
import type { Dependencies } from '../platform/service.ts';
import { reasonOf } from '../platform/startup-error.ts';
import { catalogueStamp, readImportedCards } from './card-files.ts';
import { listImageFolder } from './image-folder.ts';
import type { RoomsTables } from './migrations.ts';

const RESCAN_MS = 60_000;

type Images = ReturnType<typeof indexImages>;

/** The operator's cards and images. Both can change while the server runs. */
export interface Library {
  catalogue(): Catalogue;
  images(): Promise<Images>;
}

export function createLibrary({ settings, log, now }: Dependencies<RoomsTables>): Library {
  const { dataFolder, cardAssetsFolder } = settings;
  let cards = { stamp: undefined as number | undefined, catalogue: withDemoCards([]) };
  let scan: { at: number; images: Promise<Images> } | undefined;

  function catalogue(): Catalogue {
    const stamp = catalogueStamp(dataFolder);
    if (stamp === cards.stamp) return cards.catalogue;
    try {
      cards = { stamp, catalogue: withDemoCards(readImportedCards(dataFolder)) };
    } catch (error) {
      cards = { ...cards, stamp };
      log.error({ reason: reasonOf(error) }, 'card catalogue not loaded');
    }
    return cards.catalogue;
  }

  async function scanImages(): Promise<Images> {
    return indexImages(cardAssetsFolder ? await listImageFolder(cardAssetsFolder, log) : []);
  }

  function images(): Promise<Images> {
    if (!scan || now() - scan.at > RESCAN_MS) scan = { at: now(), images: scanImages() };
    return scan.images;
  }

  return { catalogue, images };
}
