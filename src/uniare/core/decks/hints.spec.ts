import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hintsIn } from './hints.ts';
import { readDeck } from './read.ts';

const hintsOf = (list) => hintsIn(list, readDeck(list).entries);

test('a list lends its cards their names, without counts or notes', () => {
  const list =
    '4 UA09BT/ABC-1-001 Red Fox\nABC-1-002_p1 올빼미 x2\n1 ABC-1-003 - Unit 01 // maybe\nABC-1-004 x4\n1xABC-1-005 x ABC-1-006';
  assert.deepEqual(
    hintsOf(list).map(({ number, name }) => `${number} ${name}`),
    ['ABC-1-001 Red Fox', 'ABC-1-002 올빼미', 'ABC-1-003 Unit 01'],
  );
});

test('a TCG+ recipe also gives colour, kind and cost, but never a trigger', () => {
  const row = { card_number: 'ABC-1-001', card_name: '狐', card_count: 4, cost: '3', color: '黄', type: 'イベント' };
  const [hint] = hintsOf(JSON.stringify([{ ...row, trigger: 'Final' }]));
  assert.deepEqual(hint, { ...hint, name: '狐', requiredEnergy: 3, color: 'yellow', kind: 'event', trigger: null });
});

test('a name past 60 characters is cut, and one that was not saved as UTF-8 is left out', () => {
  const [{ name }, ...others] = hintsOf(`4 ABC-1-001 ${'a'.repeat(61)}\n4 ABC-1-002 a\uFFFD\uFFFD`);
  assert.deepEqual([name, others], ['a'.repeat(60), []]);
});
