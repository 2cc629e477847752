import type { JSX } from 'preact';
import { DEMO_LABEL, isActive, STAGE_NAMES, STAGES, type StageState } from '../../../protocol/pipeline.ts';
import { Icon } from '../../../shell/icon.tsx';
import { progressOf, type Stages } from '../../core/pipeline/project.ts';
import { icons } from '../icons.baked.ts';
import { Spinner, StatusBadge } from '../parts/states.tsx';
import { attempt } from '../parts/use-action.ts';
import type { ProjectView } from './project-view.ts';

const STATE_NAMES: Record<StageState, string> = { waiting: '대기', running: '진행 중', done: '완료', failed: '실패' };

function Dot({ state, number }: { state: StageState; number: number }): JSX.Element {
  const marks = {
    waiting: number,
    running: <Spinner />,
    done: <Icon svg={icons.check} />,
    failed: <Icon svg={icons.x} />,
  };
  return (
    <span class="dot" aria-hidden="true">
      {marks[state]}
    </span>
  );
}

function StageDots({ stages }: { stages: Stages }): JSX.Element {
  return (
    <div class="stages">
      <progress aria-label="진행률" max="100" value={progressOf(stages)} />
      <ol>
        {STAGES.map((stage, index) => (
          <li key={stage} data-state={stages[stage]}>
            <Dot state={stages[stage]} number={index + 1} />
            {STAGE_NAMES[stage]}
            <span class="visually-hidden">{STATE_NAMES[stages[stage]]}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Summary({ project, watch }: ProjectView): JSX.Element {
  const { id, name, status, demo, tokens, tokenBudget, version } = project;
  const skip = (): void => attempt(watch.act((workshop) => workshop.skip(id)));
  return (
    <div class="summary" data-status={status}>
      <div class="summary-words">
        <h2>{name}</h2>
        <p class="badges">
          <StatusBadge status={status} />
          {version > 0 && <span class="badge">v{version}</span>}
          <span class="badge demo">{demo ? DEMO_LABEL : 'AI 에이전트'}</span>
          {tokenBudget !== null && (
            <span class="badge">
              토큰 {tokens.toLocaleString('ko')} / {tokenBudget.toLocaleString('ko')}
            </span>
          )}
          {!watch.connected.value && isActive(status) && <span class="badge warn">다시 연결하는 중…</span>}
        </p>
      </div>
      {isActive(status) && project.paced && (
        <button type="button" class="button small" onClick={skip}>
          <Icon svg={icons['fast-forward']} /> 건너뛰기
        </button>
      )}
      <StageDots stages={project.stages} />
    </div>
  );
}
