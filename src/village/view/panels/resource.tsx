import type { JSX } from 'preact';
import { type Good, RESERVABLE } from '../../core/data.ts';
import { FORECAST_MINUTES, forecast, producerOf } from '../../core/insight/forecast.ts';
import { BUILDING_NAMES, RESOURCE_NAMES } from '../../core/names.ts';
import type { Village } from '../../core/state.ts';
import { GoodIcon } from '../art/good-icon.tsx';
import { useGame } from '../game.ts';
import { AmountField } from '../parts/amount-field.tsx';
import { type Line, Lines } from '../parts/breakdown.tsx';
import { amountText, perMinuteText } from '../wording/numbers.ts';
import { Sheet } from './sheet.tsx';

export function flowLines(village: Village, good: Good): Line[] {
  const { made, eaten, crafted, sold, net } = forecast(village).flows[good];
  const uses = Object.entries({ 식사: eaten, '가공 재료': crafted, 판매: sold }).filter(([, rate]) => rate > 0);
  return [
    [BUILDING_NAMES[producerOf(good)], perMinuteText(made)],
    ...uses.map(([label, rate]): Line => [label, perMinuteText(-rate)]),
    ['합계', perMinuteText(net)],
  ];
}

export function ResourcePanel({ good }: { good: Good }): JSX.Element {
  const { village, open } = useGame();
  const building = producerOf(good);
  const reservable = RESERVABLE.find((each) => each === good);
  return (
    <Sheet title={RESOURCE_NAMES[good]}>
      <div class="hero">
        <GoodIcon id={good} size={64} />
        <div class="row-text">
          <strong class="big">{amountText(village.stock[good])}개</strong>
          {village.waiting[good] > 0 && <small>{amountText(village.waiting[good])}개가 회수를 기다려요</small>}
        </div>
      </div>
      <h3>
        앞으로 {FORECAST_MINUTES}분 예상 <small>제때 회수할 때</small>
      </h3>
      <div class="card">
        <Lines lines={flowLines(village, good)} />
      </div>
      {reservable && (
        <div class="card row">
          <div class="row-text">
            <strong>남겨둘 양</strong>
            <small>가공하거나 팔 때 이만큼은 남겨 둬요.{good === 'fish' && ' 끼니는 예외예요.'}</small>
          </div>
          <AmountField
            label="남겨둘 양"
            amount={village.reserves[reservable]}
            commandFor={(amount) => ({ type: 'setReserve', good: reservable, amount })}
          />
        </div>
      )}
      <button type="button" class="button" onClick={() => open({ kind: 'building', building })}>
        {BUILDING_NAMES[building]} 보기
      </button>
    </Sheet>
  );
}
