import { type Context, Hono } from 'hono';
import { CHAT_LIMITS, friendCodeSchema, playerIdSchema, readMarkSchema } from '../../../src/protocol/chat.ts';
import { parseInput, readBody } from '../../platform/body.ts';
import { befriend, block, markRead, requireFriends, unblock, unfriend } from '../store/links.ts';
import { overviewOf, requirePlayer, snapshotOf } from '../store/players.ts';
import type { Chat } from './context.ts';

const LINK_ROUTES = [
  ['PUT', '/friends/:player', befriend],
  ['DELETE', '/friends/:player', unfriend],
  ['PUT', '/blocks/:player', block],
  ['DELETE', '/blocks/:player', unblock],
] as const;

function otherOf(c: Context): string {
  return parseInput(playerIdSchema, c.req.param('player'));
}

export function friendRoutes({ db, journal, admit, changes }: Chat): Hono {
  const app = new Hono();
  app.get('/players/:code', async (c) => {
    await admit(c);
    const { id, nickname } = await requirePlayer(db, 'code', parseInput(friendCodeSchema, c.req.param('code')));
    return c.json({ id, nickname });
  });
  for (const [method, path, change] of LINK_ROUTES) {
    app.on(method, path, async (c) => {
      const player = await admit(c);
      const other = otherOf(c);
      await changes.take(player);
      await journal.write((writing) => change(writing, player, other));
      return c.json(await overviewOf(db, player));
    });
  }
  app.put('/friends/:player/read', async (c) => {
    const player = await admit(c);
    const friend = otherOf(c);
    const { upTo } = await readBody(c, readMarkSchema, CHAT_LIMITS.bodyBytes);
    await journal.write((writing) => markRead(writing, player, friend, upTo));
    return c.json(await overviewOf(db, player));
  });
  app.get('/friends/:player/village', async (c) => {
    await requireFriends(db, await admit(c), otherOf(c));
    return c.body(await snapshotOf(db, otherOf(c)), 200, { 'Content-Type': 'application/json' });
  });
  return app;
}
