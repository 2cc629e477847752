import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import { openDocument } from '../../../src/kernel/versioned.ts';
import { CHAT_LIMITS, profileSchema } from '../../../src/protocol/chat.ts';
import { nestsWithin, SAVES_LIMITS } from '../../../src/protocol/saves.ts';
import { saveFormat } from '../../../src/village/core/save/format.ts';
import { readBody } from '../../platform/body.ts';
import { ApiError } from '../../platform/errors.ts';
import { findPlayer, overviewOf, setNickname, setSnapshot } from '../store/players.ts';
import type { Chat } from './context.ts';

const shallowSchema = v.pipe(
  v.unknown(),
  v.check((json) => nestsWithin(json, SAVES_LIMITS.depth), 'nests too deeply'),
);

/** Stored as this release writes it, with any field that it does not know left out. */
async function readSnapshot(c: Context): Promise<string> {
  const opened = openDocument(saveFormat, JSON.stringify(await readBody(c, shallowSchema, CHAT_LIMITS.snapshotBytes)));
  if (opened.status !== 'ok') throw new ApiError(400, 'invalid', `The village is ${opened.status}.`);
  return JSON.stringify(opened.value);
}

export function meRoutes({ db, journal, admit, changes, limits }: Chat): Hono {
  const newPlayers = limits.perAddress('players', CHAT_LIMITS.newPlayersPerAddress);
  const app = new Hono();
  app.get('/me', async (c) => c.json(await overviewOf(db, await admit(c))));
  app.put('/me', async (c) => {
    const player = await admit(c);
    const { nickname } = await readBody(c, profileSchema, CHAT_LIMITS.bodyBytes);
    await changes.take(player);
    if (!(await findPlayer(db, 'id', player))) await newPlayers.take(limits.addressOf(c));
    await journal.write((writing) => setNickname(writing, player, nickname));
    return c.json(await overviewOf(db, player));
  });
  app.put('/me/village', async (c) => {
    await setSnapshot(db, await admit(c), await readSnapshot(c));
    return c.body(null, 204);
  });
  return app;
}
