import assert from 'node:assert/strict';
import { mock, test } from 'node:test';
import { createGroupCommit } from './group-commit.ts';

function recorder(options) {
  const groups = [];
  async function commit(writes) {
    groups.push(writes);
    if (writes.includes('bad')) throw new Error('refused');
    return writes.map((write) => write.toUpperCase());
  }
  return { groups, ...createGroupCommit({ commit, ...options }) };
}

test('writes that arrive together share a commit: sorted, one for each key, and each key in order', async () => {
  const { groups, submit } = recorder({ keyOf: (write) => write[0] });
  assert.deepEqual(await Promise.all(['b1', 'a1', 'b2', 'b3'].map(submit)), ['B1', 'A1', 'B2', 'B3']);
  assert.deepEqual(groups, [['a1', 'b1'], ['b2'], ['b3']]);
});

test('one bad write fails alone', async () => {
  const results = await Promise.allSettled(['a', 'bad', 'c'].map(recorder().submit));
  assert.deepEqual(
    results.map(({ value, reason }) => value ?? reason.message),
    ['A', 'refused', 'C'],
  );
});

test('a group goes on gathering while each turn of the event loop brings a write, up to its size', async () => {
  const { groups, submit } = recorder({ maxSize: 3 });
  function arrive([write, ...later]) {
    const rest = later.length > 0 && new Promise((resolve) => setImmediate(() => resolve(arrive(later))));
    return Promise.all([submit(write), rest]);
  }
  await arrive([...'abcde']);
  assert.deepEqual(groups, [[...'abc'], [...'de']]);
});

test('a group that meets an outage fails whole, since its commit may have landed', async () => {
  const commit = mock.fn(() => Promise.reject(new Error('Connection terminated unexpectedly')));
  const results = await Promise.allSettled(['a', 'b'].map(createGroupCommit({ commit }).submit));
  assert.deepEqual([results.map(({ status }) => status), commit.mock.callCount()], [['rejected', 'rejected'], 1]);
});
