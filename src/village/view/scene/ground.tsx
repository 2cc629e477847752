import type { JSX } from 'preact';
import { lerp } from '../../../kernel/maths.ts';
import type { Village } from '../../core/state.ts';
import type { Point } from '../art/shapes.tsx';
import { Forest } from './forest.tsx';
import { decoratedSpots, openSites } from './lots.ts';
import { RIVER_COURSE, RIVER_SPAN, ROADS, type Site, WORLD } from './map.ts';
import { River } from './river.tsx';
import { wayToPlaza } from './routes.ts';

const GROUND = {
  forest: '#5f9f69',
  wood: '#82ba6d',
  fringe: '#a6d27e',
  clearing: '#bde08f',
  road: '#f0dcab',
  verge: '#d9c78e',
  cobble: '#e2c893',
};

function roadOf(site: Site): Point[] {
  return [{ x: site.x, y: site.y + 34 }, ...wayToPlaza(site.road).map((road) => ROADS[road])];
}

/** Rounds each junction into a bend that starts halfway along the stretch before it. */
function windingPath([start, ...rest]: Point[]): string {
  const bends = rest.map((corner, place) => {
    const next = rest[place + 1] ?? corner;
    return `Q${corner.x} ${corner.y} ${lerp(corner.x, next.x, 0.5)} ${lerp(corner.y, next.y, 0.5)}`;
  });
  return `M${start.x} ${start.y}${bends.join('')}`;
}

/** Points along a road, close enough together to stand for it. */
function pavingOf(road: Point[]): Point[] {
  return road.slice(1).flatMap((to, place) => {
    const from = road[place];
    return [0, 0.25, 0.5, 0.75].map((part) => ({ x: lerp(from.x, to.x, part), y: lerp(from.y, to.y, part) }));
  });
}

/** A paw print in a ring of cobbles, laid flat in the plaza. */
function Mosaic(): JSX.Element {
  const toes = [
    [-44, -12],
    [-17, -40],
    [17, -40],
    [44, -12],
  ];
  return (
    <g transform={`translate(${ROADS.plaza.x} ${ROADS.plaza.y}) scale(1 .54)`} fill={GROUND.cobble}>
      <circle r="100" fill="none" stroke={GROUND.cobble} stroke-width="17" stroke-dasharray="10 21.4" />
      <path d="M0-8C20-8 24 12 35 24S30 54 14 50Q0 46-14 50C-30 54-46 36-35 24S-20-8 0-8Z" />
      {toes.map(([x, y]) => (
        <ellipse key={x} cx={x} cy={y} rx="13" ry="17" />
      ))}
    </g>
  );
}

/** A drawing that stands alone: no stylesheet reaches it. */
export function Ground({ village }: { village: Village }): JSX.Element {
  const sites = openSites(village);
  const middles = sites.map(({ x, y }) => ({ x, y: y - 10 }));
  const decorated = decoratedSpots(village);
  const roads = sites.map(roadOf);
  const paving = roads.flatMap(pavingOf);
  const roadPath = roads.map(windingPath).join('');
  const yards = sites
    .filter(({ x }) => Math.abs(x - RIVER_SPAN.x) > RIVER_SPAN.width)
    .map(({ x, y }) => `M${x - 40} ${y + 28}h80`)
    .join('');
  const glades = [...middles, ...decorated].map(({ x, y }) => `M${x - 25} ${y}h50`).join('') + roadPath;
  return (
    <svg
      width={WORLD.width}
      height={WORLD.height}
      aria-hidden="true"
      fill="none"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      <rect width={WORLD.width} height={WORLD.height} fill={GROUND.forest} />
      <path d={glades} stroke={GROUND.wood} stroke-width="640" />
      <path d={RIVER_COURSE} stroke={GROUND.wood} stroke-width={RIVER_SPAN.width + 260} />
      <path d={RIVER_COURSE} stroke={GROUND.fringe} stroke-width={RIVER_SPAN.width + 90} />
      <path d={glades} stroke={GROUND.fringe} stroke-width="340" />
      <path d={glades} stroke={GROUND.clearing} stroke-width="270" />
      <path d={yards} stroke={GROUND.verge} stroke-width="57" />
      <path d={roadPath} stroke={GROUND.verge} stroke-width="37" />
      <ellipse
        cx={ROADS.plaza.x}
        cy={ROADS.plaza.y}
        rx="124"
        ry="68"
        fill={GROUND.road}
        stroke={GROUND.verge}
        stroke-width="4"
      />
      <path d={roadPath} stroke={GROUND.road} stroke-width="30" />
      <path d={yards} stroke={GROUND.road} stroke-width="50" />
      <Mosaic />
      <River sand={GROUND.road} />
      <Forest clearing={{ buildings: middles, paving, decorations: decorated }} />
    </svg>
  );
}
