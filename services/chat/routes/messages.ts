import { Hono } from 'hono';
import * as v from 'valibot';
import { CHAT_LIMITS, draftSchema, EVERYONE, playerIdSchema } from '../../../src/protocol/chat.ts';
import { parseInput, readBody } from '../../platform/body.ts';
import { historyOf, postMessage } from '../store/messages.ts';
import { type Chat, eventIdSchema } from './context.ts';

const historySchema = v.object({
  channel: v.optional(v.union([v.literal(EVERYONE), playerIdSchema])),
  before: eventIdSchema,
});

export function messageRoutes({ db, journal, admit }: Chat): Hono {
  const app = new Hono();
  app.get('/messages', async (c) =>
    c.json(await historyOf(db, await admit(c), parseInput(historySchema, c.req.query()))),
  );
  app.post('/messages', async (c) => {
    const player = await admit(c);
    const { text, to } = await readBody(c, draftSchema, CHAT_LIMITS.bodyBytes);
    return c.json(await journal.write((writing) => postMessage(writing, player, text, to ?? null)));
  });
  return app;
}
