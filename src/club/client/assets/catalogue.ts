import type { Span } from '../sound/slices.ts';

export interface Credit {
  title: string;
  author?: string;
  licence?: string;
  url?: string;
}

export type Source =
  /** `map` and `format` are keys of Poly Haven's file listing. */
  | { site: 'polyHaven'; id: string; map: string; format: string; md5?: string }
  | { site: 'sketchfab'; id: string }
  /** Without the address of a `preview`, the sound has to be looked up with a key. */
  | { site: 'freesound'; id: number; preview?: string };

export interface CatalogueEntry {
  /** Its name in the asset folder, which also decides its slot. */
  file: string;
  source: Source;
  credit: Credit;
  /** The parts of a recording to play, where they are known. */
  slices?: readonly Span[];
}

export const DIORAMA_ID = '1762fb3868a34e9988cf0b34d5384bb6';

function polyHaven(file: string, title: string, source: Omit<Source & { site: 'polyHaven' }, 'site'>): CatalogueEntry {
  const credit = { title, author: 'Poly Haven', licence: 'CC0', url: `https://polyhaven.com/a/${source.id}` };
  return { file, source: { site: 'polyHaven', ...source }, credit };
}

function walnut(suffix: string, map: string): CatalogueEntry {
  const id = 'american_walnut_veneer';
  return polyHaven(`${id}_${suffix}_1k.jpg`, 'American Walnut Veneer', { id, map, format: 'jpg' });
}

function freesound(
  use: string,
  id: number,
  known: { preview?: string; author?: string; slices?: Span[] } = {},
): CatalogueEntry {
  const credit = {
    title: `Freesound ${id}`,
    author: known.author,
    licence: 'CC0',
    url: `https://freesound.org/s/${id}/`,
  };
  return {
    file: `${use}-${id}.mp3`,
    source: { site: 'freesound', id, preview: known.preview },
    credit,
    slices: known.slices,
  };
}

/** What `nori assets` downloads. */
export const CATALOGUE: readonly CatalogueEntry[] = [
  polyHaven('fireplace_1k.hdr', 'Fireplace', {
    id: 'fireplace',
    map: 'hdri',
    format: 'hdr',
    md5: '42ea9e4241d230a343955f4921b9ab30',
  }),
  walnut('diff', 'Diffuse'),
  walnut('nor_gl', 'nor_gl'),
  walnut('rough', 'Rough'),
  {
    file: 'bar_diorama.glb',
    source: { site: 'sketchfab', id: DIORAMA_ID },
    credit: {
      title: 'Bar Diorama',
      author: 'Ethica',
      licence: 'CC BY',
      url: `https://sketchfab.com/3d-models/${DIORAMA_ID}`,
    },
  },
  freesound('ball', 539854, { preview: '539/539854_12029332-hq.mp3', author: 'Za-Games' }),
  freesound('hard-ball', 62331, {
    preview: '62/62331_791247-hq.mp3',
    author: 'bsumusictech',
    slices: [
      [7.235, 7.565],
      [16.62, 16.95],
    ],
  }),
  freesound('cue', 675330, {
    preview: '675/675330_2524442-hq.mp3',
    author: 'craigsmith',
    slices: [3.82, 7.24, 9.67, 12.7].map((start) => [start, start + 0.25]),
  }),
  freesound('cushion', 42364, {
    preview: '42/42364_450724-hq.mp3',
    author: 'mccarthy@bedmas.com',
    slices: [[0.35, 0.73]],
  }),
  freesound('pocket', 441857, { preview: '441/441857_9109395-hq.mp3', author: 'Yarmonics' }),
  freesound('break', 204187, { author: 'reg7783' }),
  freesound('rack', 274566),
  freesound('cheer', 267249, { author: 'BerlinGameScene' }),
];
