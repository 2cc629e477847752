import type { Kit as GameKit, Paint, Point } from '../../kit/kit.d.ts';
import type { State } from './logic.ts';

declare const Kit: GameKit;

const TILE_COLOURS = ['#ff9db4', '#ffe07a', '#b08cf7', '#7fdc7a', '#7fd4ff', '#fffdf8'];
const TILE = 60;
const HINT_SECONDS = 5;

function centreOf({ board }: State, index: number): Point {
  const { left, top, cell, side } = board;
  return { x: left + ((index % side) + 0.5) * cell, y: top + (Math.floor(index / side) + 0.5) * cell };
}

function drawBomb(paint: Paint): void {
  paint.rect(2 - TILE / 2, 2 - TILE / 2, TILE - 4, TILE - 4, { stroke: '#ff3b55', width: 5, radius: 9 });
  paint.circle(16, 15, 15, { fill: '#ffffff', stroke: '#ff3b55', width: 3 });
  paint.sprite('bomb', 16, 14, 28, { rotate: Math.sin(Kit.time * 12) * 0.2 });
}

/** A new tile fades in over the board's edge. The two of a hint wiggle once the player has looked for a while. */
function drawTile(paint: Paint, state: State, index: number): void {
  const { kind, bomb, offset } = state.tiles[index];
  const { cell, top } = state.board;
  const place = centreOf(state, index);
  const y = place.y + offset.y * cell;
  const isHinted = state.idleSeconds > HINT_SECONDS && state.hint?.includes(index);
  const scale = state.holding && index === state.cursor ? 1.1 : 1;
  const rotate = isHinted ? Math.sin(Kit.time * 10) * 0.12 : 0;
  const alpha = Kit.clamp((y - top) / (cell / 2), 0, 1);
  paint.group(place.x + offset.x * cell, y, { scaleX: scale, scaleY: scale, rotate, alpha }, () => {
    paint.block(-TILE / 2, -TILE / 2, TILE, TILE, TILE_COLOURS[kind]);
    paint.sprite(state.faces[kind], 0, -1, 48);
    if (bomb) drawBomb(paint);
  });
}

function draw(paint: Paint, state: State): void {
  const { left, top, cell, side } = state.board;
  const { ink, panel, accent } = paint.colours;
  const cursor = centreOf(state, state.cursor);
  paint.backdrop('side', { ground: 250 });
  paint.rect(left - 7, top - 7, cell * side + 14, cell * side + 14, { fill: panel, stroke: ink, width: 4, radius: 16 });
  for (const index of state.tiles.keys()) drawTile(paint, state, index);
  const frame = { stroke: state.holding ? accent : '#ffffff', width: state.holding ? 6 : 3, radius: 12 };
  paint.rect(cursor.x - cell / 2, cursor.y - cell / 2, cell, cell, frame);
  paint.countdown(140, state.clock, Kit.settings.enemy, Kit.settings.hero);
}

Kit.view({ draw });
