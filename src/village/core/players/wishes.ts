import { bedCount, hallNeeded, slotCount, staffOf, topLevel } from '../capacity.ts';
import { isFull } from '../commands/arrivals.ts';
import { canHoldFestivals } from '../commands/festival.ts';
import { adoptionCost, buildingCost, festivalCost, totalCost } from '../costs.ts';
import { type Building, type Cost, WORKPLACES } from '../data.ts';
import { nextGoal } from '../insight/goal.ts';
import type { Village } from '../state.ts';

/** First levels, in the order a player wants them. */
const BUILD_ORDER: readonly Building[] = [
  'kitchen',
  'quarry',
  'carpentry',
  'shop',
  'house',
  'groomery',
  'weavery',
  'garden',
  'deck',
  'cart',
  'training',
  'spring',
];

/** The slow crafts, whose second level soon pays for itself. */
export const WORKSHOPS: readonly Building[] = ['carpentry', 'groomery', 'weavery'];

function isUnlocked(village: Village, building: Building): boolean {
  const level = village.buildings[building] + 1;
  return level <= topLevel(village, building) && village.hall >= hallNeeded(building, level);
}

/** The buildings to put up or raise now: whatever is new, what the hall asks for, beds, and the workshops' second level. */
export function wantedBuildings(village: Village): Building[] {
  const asked = nextGoal(village)?.unmet.flatMap((need) => (need.kind === 'building' ? [need.building] : [])) ?? [];
  const wanted = new Set([...BUILD_ORDER.filter((building) => village.buildings[building] === 0), ...asked]);
  if (village.cats.length >= bedCount(village)) wanted.add('house');
  for (const workshop of WORKSHOPS) if (village.buildings[workshop] === 1) wanted.add(workshop);
  return [...wanted].filter((building) => isUnlocked(village, building));
}

/** Workplaces with every slot taken, which another level would help. */
export function crowdedWorkplaces(village: Village): Building[] {
  return WORKPLACES.filter(
    (id) =>
      village.buildings[id] > 0 &&
      id !== 'training' &&
      isUnlocked(village, id) &&
      staffOf(village, id).length === slotCount(village, id),
  );
}

/** Once the halls are built, tokens are the long wait, and festivals shorten it. */
export function wantsFestival(village: Village): boolean {
  return canHoldFestivals(village) && village.stock.token < (nextGoal(village)?.cost.token ?? 0);
}

/** Everything the player is saving for. */
export function wishList(village: Village): Cost {
  const goal = nextGoal(village);
  const inGoal = new Set(goal?.unmet.map((need) => (need.kind === 'building' ? need.building : undefined)));
  const extras = wantedBuildings(village).filter((building) => !inGoal.has(building));
  return totalCost([
    goal?.cost ?? {},
    ...extras.map((building) => buildingCost(building, village.buildings[building] + 1)),
    wantsFestival(village) ? festivalCost(village) : {},
    isFull(village) ? {} : adoptionCost(village),
  ]);
}
