import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFetcher } from './fetcher.ts';
import { locate } from './locate.ts';

const LISTING_BYTES = 2 * 2 ** 20;

test('a site’s listing is read at 2 MB, and refused just past it', async (t) => {
  const glb = { url: 'https://files.test/bar.glb' };
  const fetcher = createFetcher({ mirror: 'http://127.0.0.1', patienceMilliseconds: 20_000 });
  const { mock } = t.mock.method(globalThis, 'fetch');
  function locateIn(bytes) {
    mock.mockImplementation(async () => new Response(JSON.stringify({ glb }).padEnd(bytes)));
    return locate({ site: 'sketchfab', id: 'bar' }, fetcher, {});
  }
  assert.deepEqual(await locateIn(LISTING_BYTES), glb);
  await assert.rejects(locateIn(LISTING_BYTES + 1), /limit of 2 MB/);
});
