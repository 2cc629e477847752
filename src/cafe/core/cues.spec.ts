import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cuesOfPress, cuesOfTime } from './cues.ts';
import { RECIPES } from './menu.ts';
import { advance, press, startShift } from './play.ts';

function cuesOfServing(mode, cups, combo = 0) {
  const start = startShift(mode, 1);
  const ready = { ...start, cups, combo, cup: RECIPES[start.customers[0].drink] };
  return cuesOfPress(ready, press(ready, 'serve'), 'serve');
}

test('only the Rush Hour cup that earns a star announces one', () => {
  assert.deepEqual(cuesOfServing('rush', 39), ['serve', 'star']);
  assert.deepEqual(cuesOfServing('rush', 40), ['serve']);
  assert.deepEqual(cuesOfServing('classic', 39), ['serve']);
});

test('every tenth serve in a row is cheered, unless it earns a star', () => {
  const cheered = [8, 9, 10, 19].map((combo) => cuesOfServing('classic', 0, combo).includes('streak'));
  assert.deepEqual(cheered, [false, true, false, true]);
  assert.deepEqual(cuesOfServing('rush', 39, 39), ['serve', 'star']);
  const onStreak = { ...startShift('classic', 1), combo: 10 };
  assert.deepEqual(cuesOfPress(onStreak, press(onStreak, 'cup'), 'cup'), ['cup']);
});

test('a right press just after a wrong one is announced as right', () => {
  const start = startShift('classic', 1);
  const wrong = press(start, 'tea');
  assert.deepEqual(cuesOfPress(start, wrong, 'tea'), ['wrong']);
  assert.deepEqual(cuesOfPress(wrong, press(wrong, 'cup'), 'cup'), ['cup']);
});

test('time announces arrivals and walkouts, but no passer-by', () => {
  const at = (milliseconds) => advance(startShift('rush', 1), milliseconds);
  const cuesFrom = (shift, milliseconds) => cuesOfTime(shift, advance(shift, milliseconds));
  assert.deepEqual(cuesFrom(at(2000), 500), ['arrival']);
  assert.deepEqual(cuesFrom(at(7000), 500), []);
  assert.deepEqual(cuesFrom(at(7900), 100), ['walkout']);
});

test('last orders are called once, and each of the last ten seconds ticks once', () => {
  const cues = [];
  for (let shift = startShift('classic', 1); shift.elapsedMs < 179_750; shift = advance(shift, 250)) {
    cues.push(...cuesOfTime(shift, advance(shift, 250)));
  }
  assert.deepEqual(cues, ['lastOrders', ...new Array(10).fill('countdown')]);
});
