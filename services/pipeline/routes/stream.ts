import { Hono } from 'hono';
import { PipelineError } from '../../../src/noriter/core/pipeline/errors.ts';
import { PIPELINE_LIMITS } from '../../../src/protocol/pipeline.ts';
import { parseInput } from '../../platform/body.ts';
import { createStreamCap } from '../../platform/stream-cap.ts';
import { encodeEvent, type Streams } from '../../platform/streams.ts';
import { countSchema, type PlayerEnv, projectIdOf } from './context.ts';

/** Sends the stored events after Last-Event-ID, then live ones, and ends when the project is at rest. */
export function streamRoutes(streams: Streams): Hono<PlayerEnv> {
  const cap = createStreamCap(PIPELINE_LIMITS.streamsPerPlayer);

  return new Hono<PlayerEnv>().get('/projects/:id/stream', async (c) => {
    const { owner, workshop } = c.var;
    const after = parseInput(countSchema, c.req.header('Last-Event-ID') || '0');
    const follow = await workshop.events(projectIdOf(c));
    if (cap.isReached(owner)) throw new PipelineError('tooManyStreams');
    const stream = streams.open(c);
    cap.count(owner, stream);
    const stop = follow(after, {
      onEvent: ({ type, data, at, id }) => stream.write(encodeEvent(type, { ...data, at }, id)),
      onEnd: stream.end,
    });
    stream.onClose(stop);
    return stream.response;
  });
}
