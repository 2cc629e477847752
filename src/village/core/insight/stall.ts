import { staffOf } from '../capacity.ts';
import { type Good, JOBS, RECIPES, type Workplace } from '../data.ts';
import type { Village } from '../state.ts';
import { WORK_POINT } from '../units.ts';

/** The input for want of which a workplace's cats stand with their next item all but made. */
export function lackingInput(village: Village, workplace: Workplace): Good | undefined {
  const { product } = JOBS[workplace];
  const input = product && RECIPES[product].input;
  if (!product || !input || staffOf(village, workplace).length === 0) return undefined;
  const reserves: Partial<Record<Good, number>> = village.reserves;
  const spare = village.waiting[input.good] + Math.max(0, village.stock[input.good] - (reserves[input.good] ?? 0));
  const isWorked = village.progress[product] === RECIPES[product].work * WORK_POINT;
  return isWorked && spare < input.count ? input.good : undefined;
}
