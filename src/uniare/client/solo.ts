import { signal } from '@preact/signals';
import type { Move, PackedDeck, Seat } from '../../protocol/rooms.ts';
import { randomId } from '../../shell/identity.ts';
import { createStore } from '../../shell/storage.ts';
import { seatToAct } from '../core/game/assist.ts';
import { recordFormat, recordOf, replay } from '../core/game/record.ts';
import { deal, play } from '../core/game/reducer.ts';
import { type Game, opponentOf, type Pair } from '../core/game/state.ts';
import { viewGame } from '../core/game/view.ts';
import { Refusal } from '../core/refusal.ts';
import { reportRefusal } from './reports.ts';

export interface Solo {
  game: Game;
  names: Pair<string>;
  /** The seat being played now. */
  seat: Seat;
}

const SECRET_BYTES = 32;
const store = createStore('uniare.solo', recordFormat);

function awaited(game: Game): Seat {
  return seatToAct(viewGame(game, 'spectator'));
}

function restore(): Solo | undefined {
  const loaded = store.load();
  if (loaded.status !== 'ok') return undefined;
  const game = replay(loaded.value)?.at(-1);
  return game && { game, names: loaded.value.names, seat: awaited(game) };
}

export const solo = signal<Solo | undefined>(restore());

function keep(next: Solo): void {
  solo.value = next;
  store.save(recordOf(next.game, next.names));
}

export function startSolo(decks: Pair<PackedDeck>, names: Pair<string>): void {
  const game = deal(randomId(SECRET_BYTES), decks);
  keep({ game, names, seat: game.first });
}

/** One person sits on both sides, so undo takes back the last move of either, and needs nobody's consent. */
function undoLast(game: Game, seat: Seat): Game {
  const mover = game.undo.findLast((step) => step.weight !== 'quiet')?.seat ?? seat;
  const asked = play(game, mover, { type: 'undo' });
  return asked.undoAskedBy === undefined ? asked : play(asked, opponentOf(mover), { type: 'answerUndo', allow: true });
}

/** The seat changes by itself whenever the game starts waiting for the other one. */
export function playSolo(seat: Seat, move: Move): void {
  const before = solo.peek();
  if (!before) return;
  try {
    const game = move.type === 'undo' ? undoLast(before.game, seat) : play(before.game, seat, move);
    const handsOver = awaited(game) !== awaited(before.game) || move.type === 'takeDamage';
    keep({ ...before, game, seat: handsOver ? awaited(game) : before.seat });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reportRefusal(error.code);
  }
}

export function switchSoloSeat(): void {
  const before = solo.peek();
  if (before) solo.value = { ...before, seat: opponentOf(before.seat) };
}
