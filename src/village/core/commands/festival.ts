import { cheer, refresh } from '../activity.ts';
import { festivalCost } from '../costs.ts';
import { FESTIVAL, HAPPINESS, SATIETY } from '../data.ts';
import type { Cat, Village } from '../state.ts';
import { GAUGE } from '../units.ts';
import { type Plan, refuseIf } from './command.ts';

export function canHoldFestivals(village: Village): boolean {
  return village.buildings[FESTIVAL.needs] > 0;
}

/** Ticks since the latest festival began, which is for ever before the first. */
export function festivalAge({ festivals, tick }: Village): number {
  return festivals.held > 0 ? tick - festivals.latestAt : Number.POSITIVE_INFINITY;
}

export function isFestive(village: Village): boolean {
  return festivalAge(village) < FESTIVAL.ticks;
}

function feast(cat: Cat): void {
  cat.satiety = Math.max(cat.satiety, SATIETY.max * GAUGE);
  cat.striking = false;
  refresh(cat);
  cheer(cat, HAPPINESS.max);
}

export function planFestival(village: Village): Plan {
  return {
    cost: festivalCost(village),
    refusal: refuseIf({ notBuilt: !canHoldFestivals(village) }),
    apply: (next) => {
      next.festivals = { held: next.festivals.held + 1, latestAt: next.tick };
      next.stock.token += FESTIVAL.tokens;
      next.cats.forEach(feast);
    },
  };
}
