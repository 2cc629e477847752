import type { ComponentChildren, JSX } from 'preact';
import { sum } from '../../../kernel/maths.ts';
import { Icon } from '../../../shell/icon.tsx';
import { isFull } from '../../core/commands/arrivals.ts';
import { ACHIEVEMENT_IDS, LANDMARK_IDS, LANDMARK_LEVELS } from '../../core/data.ts';
import { bottleneck, foodShortage, type Need } from '../../core/insight/bottleneck.ts';
import { nextGoal } from '../../core/insight/goal.ts';
import type { GuideStep } from '../../core/insight/guide.ts';
import { BUILDING_NAMES } from '../../core/names.ts';
import type { Village } from '../../core/state.ts';
import { BuildingPortrait } from '../art/building.tsx';
import { GoodIcon } from '../art/good-icon.tsx';
import { type Game, useGame } from '../game.ts';
import { icons } from '../icons.baked.ts';
import { Figure, lookOf } from '../parts/figure.tsx';
import { Bar } from '../parts/meter.tsx';
import { guideText, needHint, needText, remedyText } from '../wording/advice.ts';
import { follow } from './guidance.ts';

interface NoteProps {
  kind: 'guide' | 'need' | 'alarm';
  picture: ComponentChildren;
  heading: string;
  title: string;
  hint: string;
  progress?: { have: number; need: number };
  onClick(): void;
}

function Note({ kind, picture, heading, title, hint, progress, onClick }: NoteProps): JSX.Element {
  return (
    <button type="button" class="note" data-kind={kind} onClick={onClick}>
      {picture}
      <span class="row-text">
        <small class="note-heading">{heading}</small>
        <strong>{title}</strong>
        {progress && <Bar value={progress.have} max={progress.need} />}
        <small>{hint}</small>
      </span>
      <Icon svg={icons['chevron-right']} />
    </button>
  );
}

function NeedPicture({ need: { subject }, hall }: { need: Need; hall: number }): JSX.Element {
  if (subject.kind === 'resource') return <GoodIcon id={subject.resource} size={44} />;
  if (subject.kind === 'happiness') return <GoodIcon id="heart" size={44} />;
  return subject.kind === 'building' ? (
    <BuildingPortrait id={subject.building} size={52} />
  ) : (
    <BuildingPortrait id="hall" level={hall} size={52} />
  );
}

/** With the lodge built there is no next goal, but there are cats to welcome, landmarks to raise and festivals to hold. */
function pastimeOf(game: Game, village: Village): Pick<NoteProps, 'title' | 'onClick'> {
  if (!isFull(village)) {
    return { title: '새 식구를 맞을 자리가 남았어요', onClick: () => follow(game, village, { kind: 'adopt' }) };
  }
  if (Object.values(village.landmarks).some((level) => level < LANDMARK_LEVELS.max)) {
    return { title: '마을 명소를 가꿔 보세요', onClick: () => game.open({ kind: 'build' }) };
  }
  return { title: '다음 마을 잔치를 준비해요', onClick: () => game.open({ kind: 'hall' }) };
}

function GrownNote(): JSX.Element {
  const game = useGame();
  const { village } = game;
  const landmarks = `${sum(Object.values(village.landmarks))}/${LANDMARK_IDS.length * LANDMARK_LEVELS.max}`;
  return (
    <Note
      kind="need"
      picture={<BuildingPortrait id="lodge" size={52} />}
      heading="강 건너까지 자란 마을"
      hint={`명소 ${landmarks} · 업적 ${village.achievements.length}/${ACHIEVEMENT_IDS.length} · 잔치 ${village.festivals.held}번`}
      {...pastimeOf(game, village)}
    />
  );
}

function NeedNote(): JSX.Element {
  const game = useGame();
  const { village } = game;
  const need = bottleneck(village);
  const goal = nextGoal(village);
  if (!need || !goal) return <GrownNote />;
  const goalName = goal.building === 'hall' ? `회관 ${village.hall + 1}단계` : BUILDING_NAMES[goal.building];
  return (
    <Note
      kind="need"
      picture={<NeedPicture need={need} hall={village.hall} />}
      heading={`지금 필요한 것 · ${goalName}`}
      title={needText(need)}
      hint={needHint(need)}
      progress={'have' in need.subject ? need.subject : undefined}
      onClick={() => follow(game, village, need.remedy)}
    />
  );
}

/** The one thing to do now: a step of the guide, or else the bottleneck. A food shortage goes above either. */
export function GoalCard({ step }: { step: GuideStep | undefined }): JSX.Element {
  const game = useGame();
  const { village } = game;
  // A new player is being shown to the dock already.
  const shortage = village.hall === 1 && step?.kind === 'assign' ? undefined : foodShortage(village);
  return (
    <section class="notes" aria-label="할 일">
      {shortage && (
        <Note
          kind="alarm"
          picture={<GoodIcon id="fish" size={44} />}
          heading="먹을 것이 모자라요!"
          title={shortage.hungry > 0 ? `${shortage.hungry}마리가 배를 곯고 있어요` : '곧 밥이 떨어져요'}
          hint={shortage.remedy.kind === 'wait' ? '부두와 부엌에 일손을 더 보내 주세요.' : remedyText(shortage.remedy)}
          onClick={() => follow(game, village, shortage.remedy)}
        />
      )}
      {step ? (
        <Note
          kind="guide"
          picture={<Figure {...lookOf('cat' in step ? step.cat : village.cats[0], 'sit')} size={52} />}
          heading="마을 길잡이"
          {...guideText(step)}
          progress={step.kind === 'saveForKitchen' ? { have: step.wood, need: step.cost } : undefined}
          onClick={() => follow(game, village, step)}
        />
      ) : (
        <NeedNote />
      )}
    </section>
  );
}
