import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Icon } from '../../../shell/icon.tsx';
import type { Session } from '../../client/session.ts';
import type { Cue } from '../../core/cues.ts';
import { type Shift, secondsLeft } from '../../core/shift.ts';
import { pictures } from '../pictures.ts';

interface News {
  picture: keyof typeof pictures;
  text: string;
}

const NEWS: Partial<Record<Cue, (shift: Shift) => News>> = {
  star: () => ({ picture: 'star', text: '별 획득!' }),
  streak: ({ combo }) => ({ picture: 'heart', text: `${combo}콤보!` }),
  lastOrders: (shift) => ({ picture: 'alarm-clock', text: `마감 ${secondsLeft(shift)}초 전!` }),
  walkout: () => ({ picture: 'alarm-clock', text: '손님이 가 버렸어요' }),
};

/** News shown under the orders, so that it reaches a player with the sound off. */
export function Callout({ session }: { session: Session }): JSX.Element | null {
  // Each is a new object, so that repeated news shows again.
  const [shown, show] = useState<News & { cue: Cue }>();
  useLayoutEffect(
    () =>
      session.onCue((cue) => {
        const shift = session.shift.peek();
        const news = shift && NEWS[cue]?.(shift);
        if (news) show({ ...news, cue });
      }),
    [session],
  );
  if (!shown) return null;
  return (
    <p class={`callout ${shown.cue}`} key={shown} aria-hidden="true">
      <Icon svg={pictures[shown.picture]} />
      {shown.text}
    </p>
  );
}
