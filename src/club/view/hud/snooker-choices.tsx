import { useComputed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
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

/**
 * Follows the aim until a ball is picked; picking it again lets go. On a phone the row of colours would cover the cue
 * ball, so there it stays folded until it is asked for.
 */
export function Nomination({ club: { table, launch }, body }: InterfaceProps): JSX.Element | null {
  const aimedAt = useComputed(() => table.nominated());
  const isUnfolded = useSignal(false);
  const frame = table.frame.value;
  const ids = nominableBalls(frame);
  useEffect(() => {
    isUnfolded.value = false;
  }, [frame]);
  if (frame.game !== 'snooker' || ids.length === 0 || !body.hasCue.value) return null;

  const nominated = aimedAt.value ?? CUE_BALL;
  const title = text(frame.freeBall ? 'freeBall' : 'nominated');
  const name = text(`ball.${snookerBallOf(nominated)}`);
  const unfold = (): void => {
    isUnfolded.value = true;
  };
  const pick = (id: number) => (): void => {
    table.named.value = table.named.value === id ? null : id;
    isUnfolded.value = false;
  };
  if (launch.isTouch && !isUnfolded.value) {
    return (
      <button
        type="button"
        class="nomination is-folded glass"
        aria-label={`${title} ${name}`}
        onClick={pressing(unfold)}
      >
        {title}
        <BallChip game="snooker" id={nominated} />
      </button>
    );
  }
  return (
    <section class="nomination glass" aria-label={title}>
      <span>
        <kbd>N</kbd> {title} <b>{name}</b>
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
