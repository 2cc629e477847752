import type { JSX } from 'preact';
import type { RoomLink } from '../../client/room-link.ts';
import { linkTo } from '../../client/route.ts';
import { enterRoom, leaveRoom, playerName, recoveryCode, resumeSeat } from '../../client/seat.ts';
import type { RoomView } from '../../core/room/view.ts';
import { t } from '../text/text.ts';
import { Button } from './button.tsx';
import { copyAndTell, tellFailure } from './feedback.ts';
import { askFirst } from './question.tsx';

export function chosenName(): string {
  return playerName.value.trim() || t('defaultName');
}

/** What a seated player can do with the room itself, in the lobby and at the table. */
export function RoomTools({ room }: { room: RoomView }): JSX.Element {
  const end = (request: () => Promise<void>): void => {
    if (room.members.length > 1) askFirst(t('leaveQuestion'), () => tellFailure(request()));
    else void tellFailure(request());
  };
  return (
    <div class="stack">
      <Button icon="eye" onClick={() => copyAndTell(linkTo(`#watch/${room.you?.code}.${room.you?.watchKey}`))}>
        {t('copyWatchLink')}
      </Button>
      <Button icon="smartphone" onClick={() => copyAndTell(recoveryCode())}>
        {t('copyRecovery')}
      </Button>
      <Button icon="rotate-cw" onClick={() => end(() => enterRoom(chosenName()))}>
        {t('newRoom')}
      </Button>
      <Button icon="log-out" tone="danger" onClick={() => end(leaveRoom)}>
        {t('leaveRoom')}
      </Button>
    </div>
  );
}

/** Why nothing more can happen through this link, if that is so. */
export function endingOf(link: RoomLink): string | undefined {
  const [room, state] = [link.view.value, link.state.value];
  if (room?.closed) return t(`closed.${room.closed.reason}`, { name: room.members[room.closed.by].name });
  return state === 'open' || state === 'connecting' ? undefined : t(`link.${state}`);
}

export function RoomEnding({ link }: { link: RoomLink }): JSX.Element {
  const taken = link.state.value === 'seatTaken';
  return (
    <div class="stack" role="alert">
      <p>{endingOf(link)}</p>
      <Button tone="primary" onClick={taken ? resumeSeat : () => tellFailure(leaveRoom())}>
        {t(taken ? 'playHere' : 'confirm')}
      </Button>
    </div>
  );
}
