import type { JSX } from 'preact';
import type { Command, Treat } from '../../core/commands/command.ts';
import { canAfford } from '../../core/costs.ts';
import { ITEMS } from '../../core/data.ts';
import { ITEM_NAMES, PASSIVE_NAMES } from '../../core/names.ts';
import { isOnPremiumFeed } from '../../core/pace.ts';
import type { Cat } from '../../core/state.ts';
import { GAUGE } from '../../core/units.ts';
import { BuildingPortrait } from '../art/building.tsx';
import { GoodIcon } from '../art/good-icon.tsx';
import { type Gift, useGame } from '../game.ts';
import { CatButton } from '../parts/cat-parts.tsx';
import { Offer, Price } from '../parts/offer.tsx';
import { BUILDING_TEXTS, ITEM_TEXTS } from '../wording/descriptions.ts';
import { durationText } from '../wording/numbers.ts';
import { Sheet } from './sheet.tsx';

/** What a player wants to know of each cat when choosing who gets it. */
const STANDINGS: Record<Gift, (cat: Cat, tick: number) => string> = {
  feed: (cat, tick) =>
    isOnPremiumFeed(cat, tick)
      ? `효과 ${durationText(cat.premiumUntil - tick)} 남음`
      : `포만도 ${Math.floor(cat.satiety / GAUGE)}`,
  tea: (cat) => `체력 ${Math.floor(cat.energy / GAUGE)}/${cat.stamina}`,
  catnip: (cat) => `행복도 ${Math.floor(cat.happiness / GAUGE)}`,
  nameTag: (cat) => (cat.collar ? '방울 목걸이를 하고 있어요' : '아직 목걸이가 없어요'),
  voucher: (cat) => cat.passives.map((passive) => PASSIVE_NAMES[passive]).join(', '),
};

function commandFor(gift: Treat | 'voucher', cat: Cat): Command {
  return gift === 'voucher' ? { type: 'buyVoucher', cat: cat.id } : { type: 'treat', cat: cat.id, treat: gift };
}

/** One item, and every cat that could have it. */
export function GiftPanel({ gift }: { gift: Gift }): JSX.Element {
  const { village, open, send } = useGame();
  const give = (cat: Cat): unknown =>
    gift === 'nameTag' ? open({ kind: 'cat', cat: cat.id, isRenaming: true }) : send(commandFor(gift, cat));
  return (
    <Sheet title={ITEM_NAMES[gift]}>
      <div class="hero">
        <GoodIcon id={gift} size={64} />
        <div class="row-text">
          <p>{ITEM_TEXTS[gift]}</p>
          <Price cost={ITEMS[gift].cost} />
        </div>
      </div>
      <h3>누구에게 줄까요?</h3>
      {village.cats.map((cat) => (
        <CatButton key={cat.id} cat={cat} note={STANDINGS[gift](cat, village.tick)} onClick={() => give(cat)}>
          <span class={canAfford(village, ITEMS[gift].cost) ? 'tag is-action' : 'tag is-action is-dimmed'}>주기</span>
        </CatButton>
      ))}
    </Sheet>
  );
}

/** One cat, and everything that it could have. */
export function Treats({ cat }: { cat: Cat }): JSX.Element | null {
  const { buildings, tick } = useGame().village;
  const hasHerbs = buildings.garden > 0;
  const hasShop = buildings.shop > 0;
  const isOffered = { catnip: hasHerbs, tea: hasHerbs && hasShop, feed: hasShop, voucher: hasShop };
  const gifts = (['catnip', 'tea', 'feed', 'voucher'] as const).filter((gift) => isOffered[gift]);
  const wait = cat.springReadyAt - tick;
  if (gifts.length === 0 && buildings.spring === 0) return null;
  return (
    <>
      <h3>돌보기</h3>
      {buildings.spring > 0 && (
        <Offer
          picture={<BuildingPortrait id="spring" size={44} />}
          title="온천"
          text={wait > 0 ? `${durationText(wait)} 뒤에 다시 들어갈 수 있어요.` : BUILDING_TEXTS.spring}
          command={{ type: 'bathe', cat: cat.id }}
          verb="보내기"
        />
      )}
      {gifts.map((gift) => (
        <Offer
          key={gift}
          picture={<GoodIcon id={gift} size={44} />}
          title={ITEM_NAMES[gift]}
          text={ITEM_TEXTS[gift]}
          command={commandFor(gift, cat)}
          verb={gift === 'voucher' ? '쓰기' : '주기'}
        />
      ))}
    </>
  );
}
