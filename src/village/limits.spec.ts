import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createTranscript } from './client/chat/transcript.ts';
import { countEdit, MAX_DEVICES } from './core/save/edits.ts';

test('the 501st live message pushes out the first, which can then be fetched again', () => {
  const transcript = createTranscript();
  const shown = () => transcript.conversations.value.all;
  for (let id = 1; id <= 500; id++) transcript.addLive('all', { id });
  assert.deepEqual([shown().messages[0].id, shown().hasMore], [1, false]);
  transcript.addLive('all', { id: 501 });
  assert.deepEqual([shown().messages.length, shown().messages[0].id, shown().hasMore], [500, 2, true]);
});

test('one device past the limit takes the place of the least active', () => {
  const full = Object.fromEntries(Array.from({ length: MAX_DEVICES }, (_, index) => [`d${index}`, index + 1]));
  const { d0: _leastActive, ...others } = full;
  assert.deepEqual(countEdit(full, 'd1'), { ...full, d1: 3 });
  assert.deepEqual(countEdit(full, 'new'), { ...others, new: 1 });
});
