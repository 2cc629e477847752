import type { ComponentChildren, JSX } from 'preact';
import type { GameAudio } from '../../../shell/audio.ts';
import { Icon } from '../../../shell/icon.tsx';
import { canSmoke } from '../../core/capacity.ts';
import type { Resource } from '../../core/data.ts';
import { producerOf } from '../../core/insight/forecast.ts';
import { RESOURCE_NAMES } from '../../core/names.ts';
import type { Village } from '../../core/state.ts';
import { GoodIcon } from '../art/good-icon.tsx';
import { useGame } from '../game.ts';
import { icons } from '../icons.baked.ts';
import { stockText } from '../wording/numbers.ts';

/** What a phone has no room for comes last. */
const STOCK_ORDER: readonly Resource[] = [
  'fish',
  'grilled',
  'wood',
  'stone',
  'plank',
  'yarn',
  'coin',
  'fur',
  'herb',
  'smoked',
  'token',
];

/** A resource shows once the village has some, or can make it. */
function isKnown(village: Village, resource: Resource): boolean {
  if (village.stock[resource] > 0) return true;
  if (resource === 'token') return false;
  return resource === 'smoked' ? canSmoke(village) : village.buildings[producerOf(resource)] > 0;
}

export function Stock(): JSX.Element {
  const { village, open } = useGame();
  return (
    <nav class="stock" aria-label="가진 자원">
      {STOCK_ORDER.filter((resource) => isKnown(village, resource)).map((resource) => (
        <button
          key={resource}
          type="button"
          title={RESOURCE_NAMES[resource]}
          data-good={resource}
          onClick={() => open(resource === 'token' ? { kind: 'achievements' } : { kind: 'resource', good: resource })}
        >
          <GoodIcon id={resource} size={24} />
          <span class="visually-hidden">{RESOURCE_NAMES[resource]}</span>
          {stockText(village.stock[resource])}
        </button>
      ))}
    </nav>
  );
}

export function TopBar({
  audio,
  stock,
  children,
}: {
  audio: GameAudio;
  stock: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  const { muted } = audio;
  return (
    <header class="top-bar">
      <a class="round-button" href="index.html" aria-label="노리 아케이드로 돌아가기">
        <Icon svg={icons['arrow-left']} />
      </a>
      <h1>고양이 마을</h1>
      {stock}
      <div class="top-tools">
        <button
          type="button"
          class="round-button"
          aria-label="소리 끄기"
          aria-pressed={muted.value}
          onClick={() => {
            muted.value = !muted.value;
          }}
        >
          <Icon svg={icons[muted.value ? 'volume-x' : 'volume-2']} />
        </button>
        {children}
      </div>
    </header>
  );
}
