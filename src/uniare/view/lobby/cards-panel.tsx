import type { JSX } from 'preact';
import { sum } from '../../../kernel/maths.ts';
import { keepOwnCards, ownCards, shelf } from '../../client/library.ts';
import { forgetOwnImages, ownImageCount } from '../../client/own-images.ts';
import { DEMO_CARDS } from '../../core/demo/decks.ts';
import { DEMO_TITLE } from '../../core/demo/define.ts';
import { Button, FileButton } from '../parts/button.tsx';
import { askFirst } from '../parts/question.tsx';
import { t } from '../text/text.ts';
import { importNotes, openCardFiles } from './card-files.ts';

function forgetAll(): void {
  importNotes.value = [];
  void keepOwnCards([]);
  void forgetOwnImages();
}

export function CardsPanel(): JSX.Element {
  const { titles, images } = shelf.value;
  const server = sum(Object.entries(titles).map(([title, count]) => (title === DEMO_TITLE ? 0 : count)));
  const own = ownCards.value.length;
  return (
    <section class="panel minor">
      <h2>{t('cards')}</h2>
      <p>{t('cardSources', { demo: DEMO_CARDS.length, server, own, images: images + ownImageCount.value })}</p>
      <p class="muted">{t('cardSourcesHint')}</p>
      <div class="row">
        <FileButton multiple onFiles={openCardFiles}>
          {t('importCards')}
        </FileButton>
        {own + ownImageCount.value > 0 && (
          <Button icon="trash" onClick={() => askFirst(t('forgetCardsQuestion'), forgetAll)}>
            {t('forgetCards')}
          </Button>
        )}
      </div>
      {importNotes.value.map((note) => (
        <p key={note} class="warning">
          {note}
        </p>
      ))}
    </section>
  );
}
