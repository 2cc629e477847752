import {
  ACHIEVEMENTS,
  type Achievement,
  type Building,
  type Effects,
  GROWTH,
  HAPPINESS,
  HOUSING,
  ITEMS,
  type Item,
  LANDMARKS,
  type Landmark,
  MEALS,
  MOOD,
  RIVER,
  SPRING,
  STAMINA,
  WORK,
  type Workplace,
} from '../../core/data.ts';
import { BUILDING_NAMES, RESOURCE_NAMES } from '../../core/names.ts';
import type { Loss } from '../../core/state.ts';
import { amountText, durationText, perMinuteText, signed } from './numbers.ts';

const percent = (value: number): string => `${signed(String(value))}%`;

/** Written from the numbers, so a change of balance changes the words too. */
export function effectsText(effects: Effects): string {
  const { speed, speedAt = {}, focus, hunger, drain, restTime, experience, happinessLoss, happiness } = effects;
  const { coworkerHappiness, mealHappiness, coinChance, doubleChance, nap } = effects;
  const places = Object.entries(speedAt) as [Workplace, number][];
  return [
    speed && `작업 속도 ${percent(speed)}`,
    ...places.map(([workplace, bonus]) => `${BUILDING_NAMES[workplace]} 속도 ${percent(bonus)}`),
    focus && `가장 높은 적성의 일 ${percent(focus.best)}, 다른 일 ${percent(focus.other)}`,
    hunger && `배고파지는 속도 ${percent(hunger)}`,
    drain && `체력 소모 ${percent(drain)}`,
    restTime && `휴식 시간 ${percent(restTime)}`,
    experience && `경험치 ${percent(experience)}`,
    happinessLoss && `행복도 하락 ${percent(happinessLoss)}`,
    happiness && `행복도 ${perMinuteText(happiness)}`,
    coworkerHappiness && `함께 일하는 동료의 행복도 ${perMinuteText(coworkerHappiness)}`,
    mealHappiness && `요리를 먹을 때마다 행복도 +${mealHappiness}`,
    coinChance && `하나 만들 때마다 ${coinChance}% 확률로 냥코인 +1`,
    doubleChance && `가공할 때 ${doubleChance}% 확률로 하나 더`,
    nap && `${durationText(nap.everyTicks)}마다 ${durationText(nap.ticks)} 낮잠, 그동안 행복도 회복`,
  ]
    .filter(Boolean)
    .join(', ');
}

export const BUILDING_TEXTS: Record<Building, string> = {
  dock: '강에서 생선을 낚아요. 모든 끼니가 여기서 시작돼요.',
  lumber: '건물을 지을 목재를 베어 와요.',
  kitchen: `생선을 구워요. 구이 하나에 포만도가 ${MEALS.grilled.gain} 오르고, 배가 부르면 행복해져요.`,
  quarry: '더 큰 건물에 쓸 돌을 캐요.',
  garden: '약초차와 캣닢 간식에 쓸 약초를 길러요.',
  house: `잠자리 ${HOUSING.houseBeds}개. 집에서 자면 체력이 분당 ${STAMINA.restInHouse}씩 차요.`,
  shop: `남는 물건을 분당 ${WORK.salesPerMinute}개씩 팔아 냥코인을 벌고, 간식과 장식품도 살 수 있어요.`,
  carpentry: '목재를 다듬어 목판을 만들어요.',
  deck: `배부르거나 쉴 때 행복도가 ${HAPPINESS.deckFactor}배로 올라요.`,
  groomery: '털을 빗어 털뭉치를 모아요.',
  training: `여기 있는 고양이는 경험치를 ${GROWTH.trainingFactor}배로 얻어요.`,
  weavery: '털뭉치를 자아 실타래를 만들어요.',
  spring: `체력이 가득 차고 행복도가 ${SPRING.happiness} 올라요. 지친 고양이는 ${durationText(SPRING.cooldownTicks)}에 한 번까지 알아서 들어가요.`,
  cart: '만든 것을 알아서 실어 와요. 건물이 가득 차는 일도 없어져요.',
  bridge: `강 건너 마을이 열려요. 식구 +${RIVER.catsEach}, 집터 ${RIVER.houses}곳, 별관 터 ${RIVER.annexes}곳.`,
  lodge: `강가에 짓는 두 번째 회관이에요. 식구 +${RIVER.catsEach}.`,
};

export const ITEM_TEXTS: Record<Item, string> = {
  voucher: `패시브 하나를 후보 ${ITEMS.voucher.choices}개 중 하나로 바꿔요.`,
  nameTag: '명명식을 열고 방울 목걸이를 걸어 줘요.',
  ornament: `마을을 꾸며요. 모두의 행복도 ${perMinuteText(ITEMS.ornament.happiness)}`,
  feed: `배를 가득 채워요. ${durationText(ITEMS.feed.ticks)} 동안 최대 포만도 +${ITEMS.feed.satiety}, 작업 속도 ${percent(ITEMS.feed.speed)}`,
  tower: `모두의 체력 회복 ${perMinuteText(ITEMS.tower.rest)}`,
  tea: '체력을 가득 채워요.',
  catnip: `부엌에서 만드는 간식이에요. 행복도 +${ITEMS.catnip.happiness}`,
};

export function landmarkText(landmark: Landmark): string {
  const { speed, happiness, rest } = LANDMARKS[landmark];
  return `단계마다 모두의 ${rest ? `체력 회복 ${perMinuteText(rest)}` : effectsText({ speed, happiness })}`;
}

export function achievementText(achievement: Achievement): string {
  const { measure, goal } = ACHIEVEMENTS[achievement];
  switch (measure) {
    case 'cookedMeals':
      return '처음으로 요리 먹이기';
    case 'hall':
      return `회관을 ${goal}단계로 키우기`;
    case 'cats':
      return `식구 ${goal}마리`;
    case 'breeds':
      return `품종 ${goal}종`;
    case 'level':
      return `Lv${goal} 고양이`;
    case 'aptitude':
      return `적성 ${goal} 달성`;
    case 'happyCats':
      return `${goal}마리 이상이 모두 행복도 ${MOOD.happyFrom} 이상`;
    case 'cart':
      return '운반 수레 만들기';
    default:
      return `${RESOURCE_NAMES[measure]} ${amountText(goal)}개 ${measure === 'coin' ? '벌기' : '모으기'}`;
  }
}

export const LOSS_TEXTS: Record<Loss, string> = {
  asleep: '지쳐서 잠',
  napping: '낮잠',
  striking: '파업',
  hungry: '배고파서 느려짐',
  gloomy: '시무룩해서 느려짐',
  full: '건물이 가득 참',
  noInput: '재료나 팔 물건이 없음',
  idle: '맡은 일이 없음',
};
