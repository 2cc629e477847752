import type { JSX } from 'preact';
import { measure } from '../../core/achievements.ts';
import { breedsOf } from '../../core/adoption.ts';
import { canHoldFestivals } from '../../core/commands/festival.ts';
import { ACHIEVEMENT_IDS, ACHIEVEMENTS, BREED_IDS, TIME } from '../../core/data.ts';
import { ACHIEVEMENT_NAMES, BREED_NAMES } from '../../core/names.ts';
import { GoodIcon } from '../art/good-icon.tsx';
import { useGame } from '../game.ts';
import { Figure } from '../parts/figure.tsx';
import { Bar } from '../parts/meter.tsx';
import { achievementText } from '../wording/descriptions.ts';
import { roughDurationText } from '../wording/numbers.ts';
import { Sheet } from './sheet.tsx';

export function AchievementsPanel(): JSX.Element {
  const { village } = useGame();
  const met = breedsOf(village);
  const open = ACHIEVEMENT_IDS.filter((id) => !village.achievements.includes(id));
  return (
    <Sheet title="업적과 도감">
      <div class="hero">
        <GoodIcon id="token" size={64} />
        <div class="row-text">
          <strong>인연 증표 {village.stock.token}개</strong>
          <small>
            다리를 놓고 특별 고양이를 부르는 데 써요. 손님 고양이가 하루에 하나씩 두고 가요.
            {canHoldFestivals(village) && ' 회관에서 마을 잔치를 열어도 받아요.'}
          </small>
          <small>
            다음 손님까지 {roughDurationText(TIME.visitorEveryTicks - (village.tick % TIME.visitorEveryTicks))}
          </small>
        </div>
      </div>
      <h3>
        품종 도감{' '}
        <small>
          {met.size}/{BREED_IDS.length}
        </small>
      </h3>
      <ul class="gallery still">
        {BREED_IDS.map((breed) => (
          <li key={breed} data-unknown={!met.has(breed) || undefined}>
            <Figure breed={breed} pose="sit" size={56} />
            {met.has(breed) ? BREED_NAMES[breed] : '???'}
          </li>
        ))}
      </ul>
      <h3>
        업적{' '}
        <small>
          {village.achievements.length}/{ACHIEVEMENT_IDS.length}
        </small>
      </h3>
      {[...open, ...village.achievements].map((id) => {
        const { measure: what, goal, tokens } = ACHIEVEMENTS[id];
        const isOpen = open.includes(id);
        return (
          <div key={id} class="card row" data-done={!isOpen || undefined}>
            <div class="row-text">
              <strong>{ACHIEVEMENT_NAMES[id]}</strong>
              <small>{achievementText(id)}</small>
              {isOpen && <Bar value={measure(village, what)} max={goal} tone="honey" />}
            </div>
            <span class="tag">
              {isOpen ? <GoodIcon id="token" /> : '받음'} +{tokens}
            </span>
          </div>
        );
      })}
    </Sheet>
  );
}
