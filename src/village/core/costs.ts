import { isWorkplace } from './capacity.ts';
import {
  ADOPTION,
  BUILDINGS,
  type Building,
  type Cost,
  FESTIVAL,
  ITEMS,
  LANDMARK_LEVELS,
  LANDMARKS,
  type Landmark,
  type Resource,
  RIVER,
  UPGRADES,
  type Workplace,
} from './data.ts';
import type { Village } from './state.ts';
import { percentOf } from './units.ts';

export function partsOf(cost: Cost): [Resource, number][] {
  return Object.entries(cost) as [Resource, number][];
}

function times(cost: Cost, factor: number): Cost {
  return Object.fromEntries(partsOf(cost).map(([resource, amount]) => [resource, amount * factor]));
}

export function totalCost(costs: readonly Cost[]): Cost {
  const total: Cost = {};
  for (const [resource, amount] of costs.flatMap(partsOf)) total[resource] = (total[resource] ?? 0) + amount;
  return total;
}

export function canAfford(village: Village, cost: Cost): boolean {
  return partsOf(cost).every(([resource, amount]) => village.stock[resource] >= amount);
}

export function buildingCost(building: Building, level: number): Cost {
  if (building === 'kitchen' && level === 2) return UPGRADES.secondKitchen.cost;
  const { cost } = BUILDINGS[building];
  return isWorkplace(building) ? times(cost, UPGRADES.costFactors[level - 1]) : cost;
}

export function annexCost(workplace: Workplace): Cost {
  return { token: RIVER.annexTokens, ...times(BUILDINGS[workplace].cost, RIVER.annexCostFactor) };
}

export function landmarkCost(village: Village, landmark: Landmark): Cost {
  return times(LANDMARKS[landmark].cost, LANDMARK_LEVELS.costGrowth ** village.landmarks[landmark]);
}

export function ornamentCost(village: Village): Cost {
  return times(ITEMS.ornament.cost, ITEMS.ornament.costGrowth ** village.ornaments);
}

export function festivalCost({ festivals }: Village): Cost {
  const percent = 100 + festivals.held * FESTIVAL.percentMoreEach;
  return Object.fromEntries(partsOf(FESTIVAL.cost).map(([resource, amount]) => [resource, percentOf(amount, percent)]));
}

export function adoptionCost(village: Village): Cost {
  const paidBefore = village.cats.length - ADOPTION.freeCats;
  return paidBefore < 0 ? {} : { coin: ADOPTION.firstCoins + paidBefore * ADOPTION.furtherCoins };
}

/** What the village has of a resource, collected or not. */
export function held(village: Village, resource: Resource): number {
  return village.stock[resource] + (resource === 'token' ? 0 : village.waiting[resource]);
}
