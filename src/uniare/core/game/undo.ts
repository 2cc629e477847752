import type { Seat } from '../../../protocol/rooms.ts';
import { applyEdits, diff } from '../patch.ts';
import { insist } from '../refusal.ts';
import type { Draft } from './draft.ts';
import { type Game, opponentOf, type UndoStep } from './state.ts';

/** History reaches back to the move that ended the last turn. Settling a hand is final. */
export function rememberStep(game: Game, draft: Draft, seat: Seat): UndoStep[] {
  if (game.table.turn === 0) return game.undo;
  const step: UndoStep = { seat, back: diff(draft.table, game.table), weight: draft.weight };
  if (step.back.length === 0) return game.undo;
  return draft.table.turn === game.table.turn ? game.undo.concat([step]) : [step];
}

function isRealMove(step: UndoStep, seat: Seat): boolean {
  return step.seat === seat && step.weight !== 'quiet';
}

/** The seat's last real move, and all that has happened since. */
function stepsToUndo(game: Game, seat: Seat): UndoStep[] {
  const start = game.undo.findLastIndex((step) => isRealMove(step, seat));
  return start < 0 ? [] : game.undo.slice(start);
}

function isHarmless(step: UndoStep, asker: Seat): boolean {
  return step.weight === 'quiet' || (step.weight === 'plain' && step.seat === asker);
}

export function undoTerms(game: Game, seat: Seat): 'none' | 'free' | 'consent' {
  const steps = stepsToUndo(game, seat);
  if (steps.length === 0 || game.outcome) return 'none';
  return steps.every((step) => isHarmless(step, seat)) ? 'free' : 'consent';
}

/** Whether the history has only grown by one step since `earlier`, and that is no move of this seat's. */
export function isOthersStep(earlier: Game, game: Game, seat: Seat): boolean {
  const known = earlier.undo.length;
  if (game.undo.length !== known + 1 || game.undo[known - 1] !== earlier.undo[known - 1]) return false;
  return !isRealMove(game.undo[known], seat);
}

/** Only the table goes back. The counter does not, so a repeated shuffle comes out differently. */
function takeBack(game: Game, seat: Seat): Game {
  const steps = stepsToUndo(game, seat);
  return {
    ...game,
    table: steps.reduceRight((table, step) => applyEdits(table, step.back), game.table),
    undo: game.undo.slice(0, -steps.length),
    undoAskedBy: undefined,
    log: [...game.log, { seat, type: 'undo' }],
  };
}

export function askUndo(game: Game, seat: Seat): Game {
  const terms = undoTerms(game, seat);
  insist(terms !== 'none', 'nothing_to_undo');
  if (terms === 'free') return takeBack(game, seat);
  insist(game.undoAskedBy === undefined, 'not_now');
  return { ...game, undoAskedBy: seat, log: [...game.log, { seat, type: 'askUndo' }] };
}

export function answerUndo(game: Game, seat: Seat, allow: boolean): Game {
  insist(game.undoAskedBy === opponentOf(seat), 'not_now');
  if (allow) return takeBack(game, opponentOf(seat));
  return { ...game, undoAskedBy: undefined, log: [...game.log, { seat, type: 'denyUndo' }] };
}
