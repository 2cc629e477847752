import type { JSX } from 'preact';
import { canHoldFestivals } from '../../core/commands/festival.ts';
import { FESTIVAL } from '../../core/data.ts';
import { FestivalPortrait } from '../art/festival.tsx';
import { useGame } from '../game.ts';
import { Offer } from '../parts/offer.tsx';

export function FestivalOffer(): JSX.Element | null {
  const { village } = useGame();
  if (!canHoldFestivals(village)) return null;
  return (
    <Offer
      picture={
        <span class="still">
          <FestivalPortrait size={64} />
        </span>
      }
      title={`제${village.festivals.held + 1}회 마을 잔치`}
      text={`모두 배불리 먹고 기운을 차려요. 손님이 인연 증표 ${FESTIVAL.tokens}개를 두고 가요.`}
      command={{ type: 'holdFestival' }}
      verb="열기"
    />
  );
}
