import type { JSX } from 'preact';
import { withParticle } from '../../../kernel/particles.ts';
import { bedOf, bufferSize, canSmoke, isWorkplace, shelfSize } from '../../core/capacity.ts';
import { type Building, type Good, JOBS, RECIPES, WORK, type Workplace } from '../../core/data.ts';
import { forecast, secondsUntilFull } from '../../core/insight/forecast.ts';
import { lackingInput } from '../../core/insight/stall.ts';
import { BUILDING_NAMES, RESOURCE_NAMES } from '../../core/names.ts';
import type { Village } from '../../core/state.ts';
import { WORK_POINT } from '../../core/units.ts';
import { BuildingPortrait } from '../art/building.tsx';
import { GoodIcon } from '../art/good-icon.tsx';
import { type Hiring, useGame } from '../game.ts';
import { Breakdown } from '../parts/breakdown.tsx';
import { CatButton } from '../parts/cat-parts.tsx';
import { Bar, Meter } from '../parts/meter.tsx';
import { CommandButton } from '../parts/offer.tsx';
import { BUILDING_TEXTS } from '../wording/descriptions.ts';
import { outputText, roughDurationText } from '../wording/numbers.ts';
import { plotName } from '../wording/plots.ts';
import { statusText } from '../wording/status.ts';
import { AnnexOffer, Blueprint, BuildingOffer } from './building-offer.tsx';
import { Orders } from './orders.tsx';
import { flowLines } from './resource.tsx';
import { Sheet } from './sheet.tsx';
import { Staff } from './staff.tsx';

function Product({ good }: { good: Good }): JSX.Element {
  const { village } = useGame();
  const { input, work } = RECIPES[good];
  return (
    <>
      <div class="meter">
        <span>
          {input && (
            <>
              <GoodIcon id={input.good} />
              <span class="visually-hidden">{RESOURCE_NAMES[input.good]}</span>
              {input.count} →{' '}
            </>
          )}
          <GoodIcon id={good} /> {RESOURCE_NAMES[good]}
        </span>
        <Bar value={village.progress[good]} max={work * WORK_POINT} tone="sky" />
      </div>
      <Breakdown lines={flowLines(village, good)}>
        {outputText(good, forecast(village).flows[good].made)} 예상
      </Breakdown>
    </>
  );
}

function fullnessText(village: Village, good: Good): string {
  const seconds = secondsUntilFull(village, good);
  if (seconds === 0)
    return good === 'coin' ? '금고가 가득 차 장사를 쉬고 있어요.' : `가득 차서 ${WORK.fullPercent}% 속도로만 일해요.`;
  return Number.isFinite(seconds) ? `가득 차기까지 ${roughDurationText(seconds)}` : '지금은 쌓이지 않아요.';
}

function Output({ workplace, good }: { workplace: Workplace; good: Good }): JSX.Element {
  const { village } = useGame();
  const isKitchen = workplace === 'kitchen';
  return (
    <div class="card">
      <Product good={good} />
      {isKitchen && canSmoke(village) && <Product good="smoked" />}
      {isKitchen && (
        <>
          <Meter value={village.stock.grilled + village.stock.smoked} max={shelfSize(village)} tone="honey">
            선반
          </Meter>
          <small>선반이 차면 빈자리가 생길 때마다 하나씩 만들어요.</small>
        </>
      )}
      {!isKitchen && village.buildings.cart === 0 && (
        <>
          <Meter value={village.waiting[good]} max={bufferSize(village, good)} tone="honey">
            쌓인 양
          </Meter>
          <div class="row">
            <small class="row-text">{fullnessText(village, good)}</small>
            <CommandButton command={{ type: 'collect', from: workplace }}>회수</CommandButton>
          </div>
        </>
      )}
    </div>
  );
}

/** It leads to the input's own panel, which has its producer and its reserve. */
function Stall({ workplace }: { workplace: Workplace }): JSX.Element | null {
  const { village, open } = useGame();
  const good = lackingInput(village, workplace);
  if (!good) return null;
  return (
    <button type="button" class="warning" onClick={() => open({ kind: 'resource', good })}>
      {withParticle(RESOURCE_NAMES[good], '이')} 모자라 일을 멈췄어요. 눌러서 살펴보세요.
    </button>
  );
}

function Workings({ workplace, hiring }: { workplace: Workplace; hiring?: Hiring }): JSX.Element {
  const { product } = JOBS[workplace];
  return (
    <>
      <Stall workplace={workplace} />
      <Staff workplace={workplace} hiring={hiring} />
      {product && <Output workplace={workplace} good={product} />}
      {workplace === 'shop' && <Orders />}
    </>
  );
}

function Lodgers(): JSX.Element {
  const { village, open } = useGame();
  return (
    <>
      <h3>집에서 자는 고양이</h3>
      {village.cats
        .filter((cat) => bedOf(village, cat) === 'house')
        .map((cat) => (
          <CatButton
            key={cat.id}
            cat={cat}
            note={statusText(cat, village.tick)}
            onClick={() => open({ kind: 'cat', cat: cat.id })}
          />
        ))}
    </>
  );
}

export function BuildingPanel({ building, hiring }: { building: Building; hiring?: Hiring }): JSX.Element {
  const level = useGame().village.buildings[building];
  const isAtWork = isWorkplace(building);
  if (level === 0) {
    return (
      <Sheet title={plotName(building)}>
        <Blueprint building={building} />
      </Sheet>
    );
  }
  return (
    <Sheet title={isAtWork ? `${BUILDING_NAMES[building]} Lv${level}` : BUILDING_NAMES[building]}>
      <div class="hero">
        <span class="hero-picture">
          <BuildingPortrait id={building} level={level} size={84} />
        </span>
        <p class="row-text">{BUILDING_TEXTS[building]}</p>
      </div>
      {isAtWork && <Workings workplace={building} hiring={hiring} />}
      <BuildingOffer building={building} />
      {isAtWork && <AnnexOffer workplace={building} />}
      {building === 'house' && <Lodgers />}
    </Sheet>
  );
}
