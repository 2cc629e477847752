import { Hono } from 'hono';
import { CHAT_LIMITS } from '../../src/protocol/chat.ts';
import { createAdmission } from '../platform/admission.ts';
import type { Dependencies, Service } from '../platform/service.ts';
import { createFanOut } from './fan-out.ts';
import type { ChatTables } from './migrations.ts';
import type { Chat } from './routes/context.ts';
import { friendRoutes } from './routes/friends.ts';
import { meRoutes } from './routes/me.ts';
import { messageRoutes } from './routes/messages.ts';
import { streamRoutes } from './routes/stream.ts';
import { createJournal } from './store/journal.ts';

export async function createApp(dependencies: Dependencies<ChatTables>): Promise<Service> {
  const { database, bus, limits, log, now } = dependencies;
  const db = database.kysely;
  const fanOut = await createFanOut(db, log);
  const journal = createJournal(db, now, () => bus.publish('events'));
  bus.subscribe('events', fanOut.wake);

  const chat: Chat = {
    ...dependencies,
    db,
    journal,
    admit: createAdmission(limits, CHAT_LIMITS),
    changes: limits.perPlayer('changes', CHAT_LIMITS.changesPerPlayer),
  };
  const app = new Hono()
    .route('/', meRoutes(chat))
    .route('/', messageRoutes(chat))
    .route('/', friendRoutes(chat))
    .route('/', streamRoutes(chat, fanOut));
  return { app, close: () => journal.drain().then(fanOut.close) };
}
