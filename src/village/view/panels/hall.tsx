import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../../../shell/icon.tsx';
import { catCapacity } from '../../core/capacity.ts';
import { partsOf } from '../../core/costs.ts';
import { BUILDING_IDS, BUILDINGS, type Building, type HallLevel } from '../../core/data.ts';
import { hallConditions, isMet, nextHall } from '../../core/hall.ts';
import { nextGoal } from '../../core/insight/goal.ts';
import { BUILDING_NAMES, RESOURCE_NAMES } from '../../core/names.ts';
import { BuildingPortrait } from '../art/building.tsx';
import { GoodIcon } from '../art/good-icon.tsx';
import { useGame } from '../game.ts';
import { icons } from '../icons.baked.ts';
import { Bar } from '../parts/meter.tsx';
import { CommandButton, Price } from '../parts/offer.tsx';
import { conditionText } from '../wording/advice.ts';
import { amountText } from '../wording/numbers.ts';
import { FestivalOffer } from './festival-offer.tsx';
import { Sheet } from './sheet.tsx';

function Requirement({
  children,
  ...progress
}: {
  have: number;
  need: number;
  children: ComponentChildren;
}): JSX.Element {
  const { have, need } = progress;
  return (
    <li class="requirement" data-met={isMet(progress) || undefined}>
      <span>{children}</span>
      <span>
        {isMet(progress) && <Icon svg={icons.check} />} {amountText(have)}/{amountText(need)}
      </span>
      <Bar value={have} max={need} tone={isMet(progress) ? 'leaf' : 'honey'} />
    </li>
  );
}

/** The buildings that a hall level opens. */
export function Unlocks({ hall }: { hall: number }): JSX.Element {
  const opened: Building[] = BUILDING_IDS.filter((building) => BUILDINGS[building].hall === hall);
  return (
    <ul class="gallery still">
      {opened.map((building) => (
        <li key={building}>
          <BuildingPortrait id={building} size={64} />
          {BUILDING_NAMES[building]}
        </li>
      ))}
    </ul>
  );
}

function NextHall({ hall }: { hall: HallLevel }): JSX.Element {
  const { village } = useGame();
  const goal = nextGoal(village);
  return (
    <>
      <h3>{village.hall + 1}단계 조건</h3>
      <ul class="card">
        {partsOf(hall.cost).map(([resource, need]) => (
          <Requirement key={resource} have={village.stock[resource]} need={need}>
            <GoodIcon id={resource} /> {RESOURCE_NAMES[resource]}
          </Requirement>
        ))}
        {hallConditions(village).map((condition) => (
          <Requirement key={conditionText(condition)} have={condition.have} need={condition.need}>
            {conditionText(condition)}
          </Requirement>
        ))}
      </ul>
      {goal?.unmet.some(({ kind }) => kind === 'building') && (
        <p class="muted">
          조건에 있는 건물까지 합하면 <Price cost={goal.cost} />
        </p>
      )}
      <CommandButton command={{ type: 'growHall' }}>회관 증축하기</CommandButton>
      <h3>
        증축하면 <small>식구 {hall.cats}마리까지</small>
      </h3>
      <Unlocks hall={village.hall + 1} />
    </>
  );
}

export function HallPanel(): JSX.Element {
  const { village } = useGame();
  const hall = nextHall(village);
  return (
    <Sheet title={`마을 회관 ${village.hall}단계`}>
      <div class="hero">
        <span class="hero-picture">
          <BuildingPortrait id="hall" level={village.hall} size={96} />
        </span>
        <p class="row-text">
          식구 {village.cats.length}/{catCapacity(village)}마리. 고양이를 회관에 끌어다 놓으면 일을 쉬어요.
        </p>
      </div>
      {hall ? <NextHall hall={hall} /> : <p>회관을 끝까지 키웠어요. 마을은 강 건너로 이어져요.</p>}
      <FestivalOffer />
    </Sheet>
  );
}
