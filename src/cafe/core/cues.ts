import type { Step } from './menu.ts';
import { starsFor } from './rush.ts';
import { isClosing, isWarning, LAST_ORDERS_MS, type Shift, secondsLeft } from './shift.ts';

/** What just happened, for the scene and the sound. */
export type Cue =
  Step | 'wrong' | 'star' | 'streak' | 'lastOrders' | 'arrival' | 'walkout' | 'open' | 'countdown' | 'close' | 'menu';

/** A combo is cheered at each multiple of this. */
export const STREAK = 10;

export function cuesOfPress(before: Shift, after: Shift, step: Step): Cue[] {
  if (isWarning(after)) return ['wrong'];
  if (after.mode === 'rush' && starsFor(after.cups) > starsFor(before.cups)) return [step, 'star'];
  return after.combo > before.combo && after.combo % STREAK === 0 ? [step, 'streak'] : [step];
}

export function cuesOfTime(before: Shift, after: Shift): Cue[] {
  const cues: Cue[] = [];
  if (before.customers.some((customer) => !after.customers.includes(customer))) cues.push('walkout');
  if (after.customers.some((customer) => !before.customers.includes(customer))) cues.push('arrival');
  if (before.elapsedMs < LAST_ORDERS_MS && after.elapsedMs >= LAST_ORDERS_MS) cues.push('lastOrders');
  if (isClosing(after) && secondsLeft(after) < secondsLeft(before)) cues.push('countdown');
  return cues;
}
