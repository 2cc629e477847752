import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { GENRES, type Genre } from '../../../protocol/pipeline.ts';
import { Icon } from '../../../shell/icon.tsx';
import { hasService } from '../../client/service.ts';
import { type Exhibit, READY_MADE } from '../../client/showcase.ts';
import { projectChanges, usedBrowser, usualWorkshop } from '../../client/workshops.ts';
import { emoji, icons } from '../icons.baked.ts';
import { openCreate, openPlay, openProject } from '../navigation.tsx';
import { ChoiceChips } from '../parts/chips.tsx';
import { Thumbnail } from '../parts/states.tsx';
import { useLoaded } from '../parts/use-loaded.ts';

interface Shelves {
  mine: Exhibit[];
  published: Exhibit[];
  hasMore: boolean;
}

const ALL = '전체';
const MINE_SHOWN = 4;
const PUBLISHED_PER_PAGE = 12;

async function loadShelves(pages: number): Promise<Shelves | undefined> {
  if (!usedBrowser.value && !(await hasService())) return undefined;
  const workshop = await usualWorkshop();
  const [own, ...shared] = await Promise.all([
    workshop.list({ page: 1, size: MINE_SHOWN }),
    ...Array.from({ length: pages }, (_, index) => workshop.playground({ page: index + 1, size: PUBLISHED_PER_PAGE })),
  ]);
  const mine = own.items.filter(({ version }) => version > 0);
  const published = shared.flatMap(({ items }) => items).filter(({ id }) => !mine.some((game) => game.id === id));
  return { mine, published, hasMore: shared[0].total > pages * PUBLISHED_PER_PAGE };
}

function GameCard({ game, origin }: { game: Exhibit; origin?: string }): JSX.Element {
  return (
    <li class="game-card">
      <Thumbnail source={game.thumbnail} />
      <h3>
        <button type="button" onClick={() => openProject(game.id)}>
          {game.name}
        </button>
      </h3>
      <p class="clamped">{game.requirement}</p>
      <div class="badges">
        {game.genre && <span class="badge">{game.genre}</span>}
        {origin && <span class="badge demo">{origin}</span>}
        <button
          type="button"
          class="button primary small"
          aria-label={`${game.name} 플레이`}
          onClick={() => openPlay(game)}
        >
          플레이 <Icon svg={icons.play} />
        </button>
      </div>
    </li>
  );
}

export function Playground(): JSX.Element {
  const [pages, setPages] = useState(1);
  const { value: shelves } = useLoaded(() => loadShelves(pages), [pages, projectChanges.value]);
  const [genre, setGenre] = useState<Genre | typeof ALL>(ALL);
  const cardsOf = (games: Exhibit[] = [], origin?: string): JSX.Element[] =>
    games
      .filter((game) => genre === ALL || game.genre === genre)
      .map((game) => <GameCard key={game.id} game={game} origin={origin} />);
  return (
    <section class="playground" id="playground">
      <header class="section-head">
        <h2>플레이그라운드</h2>
        <p>바로 해 보세요. 카드를 누르면 만들어진 과정도 볼 수 있어요.</p>
        <ChoiceChips
          label="장르로 골라 보기"
          options={[ALL, ...GENRES]}
          chosen={genre}
          onChoose={(chosen) => setGenre(chosen ?? ALL)}
        />
      </header>
      <ul class="game-cards">
        {cardsOf(shelves?.mine, '내 게임')}
        {cardsOf(READY_MADE)}
        {cardsOf(shelves?.published, '공개 게임')}
        <li>
          <button type="button" class="blank-card" onClick={openCreate}>
            <Icon svg={emoji.sparkles} />
            <b>다음 게임은 내 차례</b>
            떠오른 생각을 한 문장으로 적어 보세요
          </button>
        </li>
      </ul>
      {shelves?.hasMore && (
        <button type="button" class="button" onClick={() => setPages(pages + 1)}>
          더 보기
        </button>
      )}
      <footer class="site-foot">
        <span>놀이터 NoriTer · 상상하면, 게임이 돼요</span>
        <a class="button quiet small" href="index.html">
          <Icon svg={icons['arrow-left']} /> 노리 아케이드로 돌아가기
        </a>
      </footer>
    </section>
  );
}
