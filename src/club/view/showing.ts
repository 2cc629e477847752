import { computed, type ReadonlySignal } from '@preact/signals';
import type { Club } from '../client/club.ts';
import type { Playback } from '../client/playback.ts';
import { cueBallOf, type Position, type Strike } from '../core/physics/shot.ts';
import { TABLES, type Table } from '../core/physics/tables.ts';
import { drawnTilt, type ShotLine } from './table/cue-stick.ts';

/** What is on show, whether that is the live table or a replay. */
export interface Showing {
  playback: ReadonlySignal<Playback | null>;
  /** The balls and the strike of the shot that is running, or else of the one being lined up. */
  position: ReadonlySignal<Position>;
  strike(): Readonly<Strike>;
  table: ReadonlySignal<Table>;
  /** Changes in place, as the strike does. */
  line(): Readonly<ShotLine>;
}

export function createShowing({ table, replay }: Club): Showing {
  const playback = computed(() => replay.current.value?.playback ?? table.playback.value);
  const position = computed<Position>(() => playback.value?.shot ?? table.frame.value);
  const strike = (): Strike => playback.value?.shot.strike ?? table.cue.current();
  const line: ShotLine = { x: 0, y: 0, aim: 0, tilt: 0 };
  const latestLine = computed(() => {
    const { x, y } = cueBallOf(position.value);
    line.x = x;
    line.y = y;
    line.aim = strike().aim;
    line.tilt = drawnTilt(position.value, strike());
    return line;
  });
  return {
    playback,
    position,
    strike,
    table: computed(() => TABLES[position.value.table]),
    line: () => latestLine.value,
  };
}
