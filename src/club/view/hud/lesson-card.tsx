import type { JSX } from 'preact';
import { LESSONS } from '../../core/tutorial/lessons.ts';
import { text } from '../../text/text.ts';
import type { InterfaceProps } from '../interface.ts';
import { CommandButton, findCommand } from './buttons.tsx';
import { covers } from './cover.ts';

export function LessonCard({ club: { tutorial, launch }, controls }: InterfaceProps): JSX.Element | null {
  const step = tutorial.step.value;
  if (!step) return null;
  const { lesson, drill } = step;
  const verdict = tutorial.verdict.value;
  const commands = controls.commands.value;
  const place = drill ? text('drillNumber', { number: lesson.drills.indexOf(drill) + 1 }) : text('demonstration');
  return (
    <section class="lesson glass" aria-label={text('tutorial')} ref={covers.lesson.ref}>
      <p class="eyebrow">
        {text('lessonNumber', { number: LESSONS.indexOf(lesson) + 1 })} · {place}
      </p>
      <h2>{text(drill ? `drill.${drill.id}.title` : `lesson.${lesson.id}.title`)}</h2>
      <p>{text(drill ? `drill.${drill.id}.text` : `lesson.${lesson.id}.demonstration`)}</p>
      {drill && verdict !== 'passed' && !launch.isTouch && <p class="aside">{text(`lesson.${lesson.id}.text`)}</p>}
      <div role="status">
        {verdict && <p class={verdict === 'passed' ? 'verdict is-passed' : 'verdict'}>{text(`verdict.${verdict}`)}</p>}
      </div>
      <div class="row">
        <CommandButton command={findCommand(commands, 'nextStep')} kind="brass" />
        <CommandButton command={findCommand(commands, 'showMe')} kind="plain" />
      </div>
    </section>
  );
}
