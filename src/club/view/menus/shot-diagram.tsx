import type { JSX } from 'preact';
import type { Series } from '../../../kernel/reused-lists.ts';
import type { Circle } from '../../core/physics/geometry.ts';
import { createGuide } from '../../core/physics/guide.ts';
import type { Point, Shot } from '../../core/physics/shot.ts';
import { TABLES } from '../../core/physics/tables.ts';
import { ballColour } from '../table/ball-colours.ts';

/** Metres. Balls and pockets are drawn larger than life, so as to show at this size. */
const DRAWN = { rail: 0.09, ball: 0.05, pocket: 0.065 };

function pointsOf(...paths: Series<Point>[]): string {
  return paths.flatMap((path) => path.toArray().map(({ x, y }) => `${x},${y}`)).join(' ');
}

/** A shot from above, as a coaching book would draw it. Whatever holds it says the same in words. */
export function ShotDiagram({ shot, target }: { shot: Shot; target?: Circle }): JSX.Element {
  const { length, width, pockets, game } = TABLES[shot.table];
  const { approach, departure, objectPath } = createGuide()(shot, shot.strike);
  const outer = { width: length + 2 * DRAWN.rail, height: width + 2 * DRAWN.rail };
  const viewBox = `${-outer.width / 2} ${-outer.height / 2} ${outer.width} ${outer.height}`;
  return (
    <svg class="diagram" viewBox={viewBox} aria-hidden="true">
      <g transform="scale(1 -1)">
        <rect class="cloth" x={-length / 2} y={-width / 2} width={length} height={width} />
        {pockets.map(({ throat: { x, y } }) => (
          <circle key={`${x} ${y}`} class="pocket" cx={x} cy={y} r={DRAWN.pocket} />
        ))}
        {target && <circle class="target" cx={target.x} cy={target.y} r={target.radius} />}
        <polyline class="cue-path" points={pointsOf(approach, departure)} />
        <polyline class="object-path" points={pointsOf(objectPath)} />
        {shot.balls.map(({ id, x, y }) => (
          <circle key={id} class="ball" cx={x} cy={y} r={DRAWN.ball} fill={ballColour(game, id)} />
        ))}
      </g>
    </svg>
  );
}
