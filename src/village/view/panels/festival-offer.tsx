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
      text={`모두의 포만도, 체력, 행복도가 가득 차고 인연 증표 +${FESTIVAL.tokens}`}
      command={{ type: 'holdFestival' }}
      verb="열기"
    />
  );
}
