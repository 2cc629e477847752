import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { isFestive } from '../../core/commands/festival.ts';
import type { Village } from '../../core/state.ts';
import { GoodIcon } from '../art/good-icon.tsx';
import { tones } from '../art/palette.ts';
import { Duck } from '../art/scenery.tsx';
import { At, type Point } from '../art/shapes.tsx';
import { useImported } from '../use-imported.ts';
import { Drawing, placedAt } from './placed.tsx';

const RIPPLES: readonly Point[] = [
  { x: 1262, y: 90 },
  { x: 1290, y: 230 },
  { x: 1255, y: 400 },
  { x: 1290, y: 640 },
  { x: 1285, y: 790 },
  { x: 1305, y: 1010 },
];
const LEAPS: readonly Point[] = [
  { x: 1262, y: 470 },
  { x: 1272, y: 800 },
];
const DUCKS: Point = { x: 1266, y: 372 };
const BUTTERFLIES: readonly Point[] = [
  { x: 760, y: 690 },
  { x: 1060, y: 900 },
  { x: 560, y: 380 },
];

function Wildlife(): JSX.Element {
  return (
    <>
      {RIPPLES.map((at, place) => (
        <i key={at} class="ripple" style={{ ...placedAt(at, 1), animationDelay: `${-place * 1.7}s` }} />
      ))}
      {LEAPS.map((at, place) => (
        <i key={at} class="leaping-fish" style={{ ...placedAt(at, 1), animationDelay: `${-3 - place * 6}s` }}>
          <GoodIcon id="fish" size={26} />
        </i>
      ))}
      <span class="ducks" style={placedAt(DUCKS, 1)}>
        <Drawing>
          {[1, 2].map((place) => (
            <At key={place} x={10 + place * 17} y={-place * 12} scale={0.55}>
              <Duck tone={tones.gold} />
            </At>
          ))}
          <Duck tone={tones.white} />
        </Drawing>
      </span>
      {BUTTERFLIES.map((at, place) => (
        <i key={at} class="butterfly" style={{ ...placedAt(at, 1400), animationDelay: `${-place * 7}s` }} />
      ))}
    </>
  );
}

/** What stands or flits about with no job to do. It is drawn again only when that changes. */
export function Decorations({ village }: { village: Village }): JSX.Element {
  const bought = [village.ornaments, village.towers, isFestive(village), ...Object.values(village.landmarks)];
  const art = useImported(bought.some(Boolean), () => import('./monuments.tsx'));
  return useMemo(
    () => (
      <>
        <Wildlife />
        {art && <art.Monuments village={village} />}
      </>
    ),
    [art, ...bought],
  );
}
