import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { nominableBalls, snookerBallOf } from '../../core/match/frame.ts';
import { CUE_BALL } from '../../core/physics/shot.ts';
import { text } from '../../text/text.ts';
import type { InterfaceProps } from '../interface.ts';
import { BallChip } from './ball-chip.tsx';
import { CommandButton, findCommand, pressing } from './buttons.tsx';

export function FoulChoices({ club, body, controls }: InterfaceProps): JSX.Element | null {
  const frame = club.table.frame.value;
  if (frame.game !== 'snooker' || !frame.choice || !body.hasCue.value) return null;
  return (
    <section class="choices glass" aria-label={text('afterFoul')}>
      <p>{text('afterFoul')}</p>
      <div class="row">
        {frame.choice.options.map((option) => (
          <CommandButton key={option} command={findCommand(controls.commands.value, option)} kind="plain" />
        ))}
      </div>
      {frame.choice.warnIfReplaced && <p class="aside">{text('warnIfReplaced')}</p>}
    </section>
  );
}

/** Follows the aim until a ball is picked; picking it again lets go. */
export function Nomination({ club: { table }, body }: InterfaceProps): JSX.Element | null {
  const aimedAt = useComputed(() => table.nominated());
  const frame = table.frame.value;
  const ids = nominableBalls(frame);
  if (frame.game !== 'snooker' || ids.length === 0 || !body.hasCue.value) return null;
  const nominated = aimedAt.value;
  const pick = (id: number) => (): void => {
    table.named.value = table.named.value === id ? null : id;
  };
  const title = text(frame.freeBall ? 'freeBall' : 'nominated');
  return (
    <section class="nomination glass" aria-label={title}>
      <span>
        <kbd>N</kbd> {title} <b>{text(`ball.${snookerBallOf(nominated ?? CUE_BALL)}`)}</b>
      </span>
      {ids.map((id) => (
        <button
          key={id}
          type="button"
          aria-label={text(`ball.${snookerBallOf(id)}`)}
          aria-pressed={id === nominated}
          onClick={pressing(pick(id))}
        >
          <BallChip game="snooker" id={id} />
        </button>
      ))}
    </section>
  );
}
