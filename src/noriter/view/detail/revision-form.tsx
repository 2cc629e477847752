import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { isActive, PIPELINE_LIMITS } from '../../../protocol/pipeline.ts';
import { EXAMPLE_REVISIONS } from '../../core/demo/examples.ts';
import { checkFeedback } from '../../core/pipeline/requests.ts';
import { ExampleChips } from '../parts/chips.tsx';
import { PromptField } from '../parts/prompt-field.tsx';
import { ProblemNote, Spinner } from '../parts/states.tsx';
import { useAction } from '../parts/use-action.ts';
import type { ProjectView } from './project-view.ts';

export function RevisionForm({ project, watch }: ProjectView): JSX.Element {
  const feedback = useSignal('');
  const action = useAction();
  const isWorking = isActive(project.status);
  const form = useRef<HTMLElement>(null);
  const hasAsked = useRef(false);
  const offers = isWorking ? undefined : project.error?.offers;
  const isRefused = Boolean(offers?.length);

  // On a phone, the reason pushes the field and the offers below the screen's edge.
  useEffect(() => {
    if (isRefused && hasAsked.current) form.current?.scrollIntoView({ block: 'nearest' });
  }, [isRefused, project.updatedAt]);

  async function revise(): Promise<void> {
    const request = { feedback: feedback.value };
    checkFeedback(request);
    hasAsked.current = true;
    await watch.act((workshop) => workshop.revise(project.id, request));
    feedback.value = '';
  }

  if (isWorking) {
    return (
      <p class="card pending" role="status">
        <Spinner /> {watch.messages.value.at(-1)?.message ?? '고치는 중이에요.'}
      </p>
    );
  }
  return (
    <section class="card form" ref={form}>
      <ProblemNote problem={action.problem ?? project.error ?? undefined} />
      <div class="field-row">
        <PromptField
          label="어떻게 바꿀까요?"
          placeholder="예) 배경을 바다로"
          text={feedback}
          least={1}
          most={PIPELINE_LIMITS.feedbackMax}
          rows={1}
          onEnter={() => action.run(revise)}
        />
        <button
          type="button"
          class="button primary small"
          disabled={action.busy || !feedback.value.trim()}
          onClick={() => action.run(revise)}
        >
          수정 요청
        </button>
      </div>
      {isRefused && <p class="hint">대신 이렇게는 바꿀 수 있어요.</p>}
      <ExampleChips
        label="수정 예시"
        examples={offers ?? project.artefacts.plan?.suggestions ?? EXAMPLE_REVISIONS}
        onPick={(example) => {
          feedback.value = example;
        }}
      />
    </section>
  );
}
