import assert from 'node:assert/strict';
import { test } from 'node:test';
import { List, Pool } from './reused-lists.ts';

test('a cleared list shows nothing of what it held', () => {
  const list = new List();
  for (const item of ['a', 'b', 'c']) list.push(item);
  list.clear();
  list.push('c');
  assert.deepEqual([list.toArray(), list.last(), list.indexOf('c'), list.indexOf('b')], [['c'], 'c', 0, -1]);
});

test('a pool hands out the same objects again, and grows past its stock', () => {
  let made = 0;
  const pool = new Pool(() => ({ number: made++ }), 2);
  const first = [pool.add(), pool.add(), pool.add()];
  pool.clear();
  assert.equal(pool.add(), first[0]);
  assert.deepEqual([first.map(({ number }) => number), made, pool.length], [[0, 1, 2], 3, 1]);
});
