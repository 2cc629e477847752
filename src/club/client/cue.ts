import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { clamp, lerp } from '../../kernel/maths.ts';
import { playable } from '../core/physics/laws/cue.ts';
import { createStrike, STRIKE_LIMITS, type Strike } from '../core/physics/shot.ts';

export const USUAL_POWER = 0.4;
export const BREAK_POWER = { 'eight-ball': 0.9, snooker: 0.5 };

/** The shot that is being lined up. Anything past what a cue can do is held at the limit. */
export interface Cue {
  /** A copy to keep. */
  strike: ReadonlySignal<Strike>;
  /** The strike itself, which changes in place, for what runs on every frame. It is tracked as a signal is. */
  current(): Readonly<Strike>;
  /** Counts the changes. */
  moves: ReadonlySignal<number>;
  /** From 0 to 1. */
  power: ReadonlySignal<number>;
  adjust(change: Partial<Strike>): void;
  set(part: keyof Strike, value: number): void;
  nudge(part: keyof Strike, amount: number): void;
  setSpin(side: number, height: number): void;
  setPower(power: number): void;
  /** A level, centre-ball hit along the same aim. */
  reset(power?: number): void;
}

/** Squared, so that most of the meter serves the soft shots that need the finest touch. */
export function speedOf(power: number): number {
  return lerp(STRIKE_LIMITS.minSpeed, STRIKE_LIMITS.maxSpeed, clamp(power, 0, 1) ** 2);
}

export function powerOf(speed: number): number {
  return Math.sqrt(Math.max(0, speed - STRIKE_LIMITS.minSpeed) / (STRIKE_LIMITS.maxSpeed - STRIKE_LIMITS.minSpeed));
}

export function createCue(): Cue {
  const strike = { ...createStrike(), speed: speedOf(USUAL_POWER) };
  const moves = signal(0);
  let count = 0;

  function settle(wanted: Strike): void {
    playable(wanted, strike);
    moves.value = ++count;
  }

  function current(): Strike {
    void moves.value;
    return strike;
  }

  function set(part: keyof Strike, value: number): void {
    strike[part] = value;
    settle(strike);
  }

  const adjust = (change: Partial<Strike>): void => settle({ ...strike, ...change });
  return {
    strike: computed(() => ({ ...current() })),
    current,
    moves,
    power: computed(() => powerOf(current().speed)),
    adjust,
    set,
    nudge: (part, amount) => set(part, strike[part] + amount),
    setSpin(side, height) {
      strike.side = side;
      strike.height = height;
      settle(strike);
    },
    setPower: (power) => set('speed', speedOf(power)),
    reset: (power = USUAL_POWER) => adjust({ speed: speedOf(power), side: 0, height: 0, elevation: 0 }),
  };
}
