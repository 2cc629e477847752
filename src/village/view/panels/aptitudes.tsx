import type { JSX } from 'preact';
import { Icon } from '../../../shell/icon.tsx';
import { APTITUDES, GROWTH, JOBS } from '../../core/data.ts';
import { canTrain } from '../../core/insight/guide.ts';
import { APTITUDE_NAMES } from '../../core/names.ts';
import type { Cat } from '../../core/state.ts';
import { icons } from '../icons.baked.ts';
import { CommandButton } from '../parts/offer.tsx';
import { Pips } from '../parts/pips.tsx';

export function Aptitudes({ cat }: { cat: Cat }): JSX.Element {
  const inUse = cat.post && JOBS[cat.post].aptitude;
  return (
    <>
      <h3>
        적성{' '}
        {cat.aptitudePoints > 0 ? (
          <span class="tag is-talent">적성 포인트 {cat.aptitudePoints}</span>
        ) : (
          <small>{GROWTH.levelsPerPoint}레벨마다 포인트를 얻어요</small>
        )}
      </h3>
      <ul class="aptitudes">
        {APTITUDES.map((aptitude) => (
          <li key={aptitude} data-in-use={aptitude === inUse || undefined}>
            {APTITUDE_NAMES[aptitude]}
            <Pips cat={cat} aptitude={aptitude} />
            {canTrain(cat) && (
              <CommandButton
                command={{ type: 'train', cat: cat.id, aptitude }}
                label={`${APTITUDE_NAMES[aptitude]} 적성 올리기`}
              >
                <Icon svg={icons.plus} />
              </CommandButton>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
