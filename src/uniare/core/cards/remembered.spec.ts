import assert from 'node:assert/strict';
import { test } from 'node:test';
import { MOST_REMEMBERED, remember } from './remembered.ts';

const FULL = Array.from({ length: MOST_REMEMBERED }, (_, index) => ({ number: String(index) }));

test('one card past the limit pushes out the oldest, and says which', () => {
  assert.deepEqual(remember(FULL.slice(0, -1), FULL.slice(-1)), { kept: FULL, forgotten: [] });
  const extra = { number: 'extra' };
  assert.deepEqual(remember(FULL, [extra]), { kept: [...FULL.slice(1), extra], forgotten: [FULL[0]] });
});

test('a card that comes again takes no more room, and is no longer the oldest', () => {
  const again = { number: '0', bp: 500 };
  const { kept, forgotten } = remember(FULL, [again, { number: 'extra' }]);
  assert.deepEqual([kept.at(-2), forgotten], [again, [FULL[1]]]);
});
