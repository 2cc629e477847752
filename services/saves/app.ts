import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import {
  gameSchema,
  OUTCOME_HEADER,
  SAVES_LIMITS,
  SERVER_TIME_HEADER,
  uploadSchema,
} from '../../src/protocol/saves.ts';
import { createAdmission } from '../platform/admission.ts';
import { parseInput, readBody } from '../platform/body.ts';
import { ApiError } from '../platform/errors.ts';
import type { Dependencies, Service } from '../platform/service.ts';
import type { SaveRow, SavesTables } from './migrations.ts';
import { createSavesStore } from './store.ts';

const JSON_REPLY = { 'Content-Type': 'application/json' };
const conflictIdSchema = v.pipe(v.string(), v.uuid());

/** The data is already JSON text, so it is spliced in, never parsed again. */
function encodeSave({ revision, updated_at, data, id }: SaveRow & { id?: string }): string {
  return `{"revision":${revision},"updatedAt":${updated_at},${id ? `"conflictId":"${id}",` : ''}"data":${data}}`;
}

/** `groupSize` caps the writes that share a commit; the benchmark's baseline sets it to 1. */
export function createApp(dependencies: Dependencies<SavesTables> & { groupSize?: number }): Service {
  const { database, limits, now, groupSize } = dependencies;
  const store = createSavesStore(database, groupSize);
  const admit = createAdmission(limits, SAVES_LIMITS);

  /** Lets a request in, and returns the key of the save that it is about. */
  async function keyOf(c: Context): Promise<string> {
    c.env.outgoing.setHeader(SERVER_TIME_HEADER, now());
    return `${await admit(c)}/${parseInput(gameSchema, c.req.param('game'))}`;
  }

  const app = new Hono();
  app.get('/:game', async (c) => {
    const save = await store.current(await keyOf(c));
    // A browser logs every 404 as an error, and having no save yet is none.
    if (!save && c.req.query('optional') !== undefined) return c.json(null);
    if (!save) throw new ApiError(404, 'no_save', 'This player has no save of this game.');
    return c.body(encodeSave(save), 200, JSON_REPLY);
  });
  app.put('/:game', async (c) => {
    const key = await keyOf(c);
    const upload = await readBody(c, uploadSchema, SAVES_LIMITS.bodyBytes);
    const { outcome, winner } = await store.write({
      key,
      revision: upload.baseRevision,
      updated_at: Math.min(upload.updatedAt, now()),
      write_id: upload.writeId ?? null,
      data: JSON.stringify(upload.data),
    });
    return new Response(encodeSave(winner), { headers: { ...JSON_REPLY, [OUTCOME_HEADER]: outcome } });
  });
  app.get('/:game/history', async (c) => {
    const saves = await store.history(await keyOf(c));
    return c.body(`{"saves":[${saves.map(encodeSave).join(',')}]}`, 200, JSON_REPLY);
  });
  app.delete('/:game/history/:conflictId', async (c) => {
    const dropped = await store.dropConflict(await keyOf(c), parseInput(conflictIdSchema, c.req.param('conflictId')));
    if (!dropped) throw new ApiError(404, 'no_save', 'No conflicting save has this id.');
    return c.body(null, 204);
  });
  return { app, close: store.drain };
}
