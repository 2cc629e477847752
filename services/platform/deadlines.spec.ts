import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { test } from 'node:test';
import { Hono } from 'hono';
import { freshStorage } from '../../src/tools/testing/service.ts';
import { startHost } from '../main.ts';
import { HOST_LIMITS } from './http-server.ts';
import { readSettings } from './settings.ts';
import { STREAM_LIMITS } from './streams.ts';

const MAY_HANG = { timeout: 30_000 };

async function startProbe(route) {
  const settings = readSettings({ NORI_LOG: 'silent', ...(await freshStorage()) });
  const createApp = (dependencies) => ({ app: new Hono().get('/route', (c) => route(c, dependencies)) });
  const host = await startHost({ settings, port: 0, services: [{ name: 'probe', migrations: {}, createApp }] });
  return { host, url: `http://127.0.0.1:${host.port}/api/probe/route` };
}

/** Runs the timers that were set for so many seconds, without the wait. */
function fire({ mock }, seconds) {
  const due = mock.calls.filter((call) => call.arguments[1] === seconds * 1000);
  assert.ok(due.length > 0, `no timer was set for ${seconds} s`);
  for (const call of due) call.arguments[0]();
}

test('a request that outlasts the shutdown’s patience is dropped', MAY_HANG, async (t) => {
  const requests = new EventEmitter();
  const { host, url } = await startProbe(() => new Promise(() => requests.emit('arrived')));
  const dropped = assert.rejects(fetch(url));
  await once(requests, 'arrived');
  const timers = t.mock.method(globalThis, 'setTimeout');
  const closed = host.close();
  fire(timers, HOST_LIMITS.drainSeconds);
  await Promise.all([dropped, closed]);
});

test('a quiet stream gets a heartbeat', MAY_HANG, async (t) => {
  const timers = t.mock.method(globalThis, 'setInterval');
  const { host, url } = await startProbe((c, { streams }) => streams.open(c).response);
  t.after(host.close);
  const reader = (await fetch(url)).body.pipeThrough(new TextDecoderStream()).getReader();
  await reader.read();
  fire(timers, STREAM_LIMITS.heartbeatSeconds);
  assert.equal((await reader.read()).value, ':\n\n');
  await reader.cancel();
});
