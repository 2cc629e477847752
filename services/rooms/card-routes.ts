import { Hono } from 'hono';
import { titleOf } from '../../src/uniare/core/cards/code.ts';
import type { Shelf, TitleCards } from '../../src/uniare/core/cards/shelf.ts';
import type { Library } from './library.ts';

export function cardRoutes({ catalogue, images }: Library): Hono {
  const app = new Hono();
  app.get('/cards', async (c) => {
    const titles: Shelf['titles'] = {};
    for (const number of catalogue().keys()) titles[titleOf(number)] = (titles[titleOf(number)] ?? 0) + 1;
    return c.json({ titles, images: (await images()).count } satisfies Shelf);
  });
  app.get('/cards/:title', async (c) => {
    const title = c.req.param('title');
    const ofTitle = [...catalogue().values()].filter((card) => titleOf(card.number) === title);
    return c.json({ cards: ofTitle, images: (await images()).byTitle.get(title) ?? {} } satisfies TitleCards);
  });
  return app;
}
