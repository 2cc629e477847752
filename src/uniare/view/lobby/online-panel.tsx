import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ROOM_LIMITS } from '../../../protocol/rooms.ts';
import { submitting } from '../../../shell/forms.ts';
import { redirectTo, route } from '../../client/route.ts';
import { enterRoom, playerName, seatLink } from '../../client/seat.ts';
import { serviceState } from '../../client/service.ts';
import { Button } from '../parts/button.tsx';
import { tellFailure } from '../parts/feedback.ts';
import { askFirst } from '../parts/question.tsx';
import { chosenName, endingOf, RoomEnding } from '../parts/room-tools.tsx';
import { t } from '../text/text.ts';
import { WaitingRoom } from './waiting-room.tsx';

/** Takes a code as people pass it on: spaced, in full-width digits, or inside the whole invite link. */
function codeIn(text: string): string {
  const digits = text.normalize('NFKC').replace(/.*\//, '').replace(/\D/g, '');
  return digits.slice(0, 6);
}

async function enter(code?: string): Promise<void> {
  if (await tellFailure(enterRoom(chosenName(), code))) redirectTo('lobby');
}

function Entry({ invitation }: { invitation: string }): JSX.Element {
  const [code, setCode] = useState('');
  return (
    <div class="stack">
      {invitation && <p class="invitation">{t('invited', { code: invitation })}</p>}
      <label class="field">
        {t('yourName')}
        <input
          maxLength={ROOM_LIMITS.nameLength}
          placeholder={t('defaultName')}
          value={playerName.value}
          onInput={(event) => {
            playerName.value = event.currentTarget.value;
          }}
        />
      </label>
      {invitation && (
        <Button tone="primary" icon="swords" onClick={() => enter(invitation)}>
          {t('acceptInvite')}
        </Button>
      )}
      <Button tone={invitation ? undefined : 'primary'} icon="plus" onClick={() => enter()}>
        {t('createRoom')}
      </Button>
      <form class="row" onSubmit={submitting(() => enter(codeIn(code)))}>
        <input
          aria-label={t('roomCode')}
          placeholder={t('sixDigits')}
          inputMode="numeric"
          value={code}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        <Button disabled={codeIn(code).length < 6}>{t('joinRoom')}</Button>
      </form>
    </div>
  );
}

function Contents(): JSX.Element {
  const [state, link] = [serviceState.value, seatLink.value];
  const invitation = codeIn(route.value.argument);
  if (state !== 'ready') return <p class="muted">{t(`service.${state}`)}</p>;
  if (link === null) return <Entry invitation={invitation} />;
  if (link && endingOf(link)) return <RoomEnding link={link} />;
  const room = link?.view.value;
  if (!link || !room) return <p class="muted">{t('link.connecting')}</p>;
  return (
    <>
      {invitation && invitation !== room.you?.code && (
        <Button icon="swords" onClick={() => askFirst(t('switchRoomQuestion'), () => enter(invitation))}>
          {t('acceptInvite')}
        </Button>
      )}
      <WaitingRoom link={link} room={room} />
    </>
  );
}

export function OnlinePanel(): JSX.Element {
  return (
    <section class="panel">
      <h2>{t('playOnline')}</h2>
      <Contents />
    </section>
  );
}
