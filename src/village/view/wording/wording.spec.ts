import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { advance } from '../../core/advance.ts';
import { BREEDS, PASSIVES } from '../../core/data.ts';
import { foundVillage } from '../../core/founding.ts';
import { workingVillage } from '../../core/villages.support.ts';
import { effectsText } from './descriptions.ts';
import { newsBetween } from './news.ts';
import { amountText, durationText, outputText, parseAmount, perMinuteText, rateText, stockText } from './numbers.ts';
import { refusalText } from './refusals.ts';

test('numbers never read as more than they are', () => {
  assert.deepEqual([99_999, 129_999].map(amountText), ['99,999', '12.9만']);
  assert.deepEqual([9999, 39_899, 11_899_999].map(stockText), ['9999', '3.9만', '1180만']);
  assert.deepEqual([59, 3600, 3661, 90_000].map(durationText), ['59초', '1시간', '1시간 1분', '1일 1시간']);
  assert.equal(rateText(-0.001), '0');
  assert.deepEqual([-0.5, 0, 2].map(perMinuteText), ['분당 −0.5', '분당 0', '분당 +2']);
});

test('a good keeps one unit at any rate', () => {
  assert.deepEqual([outputText('plank', 0.1), outputText('plank', 2)], ['시간당 6개', '시간당 120개']);
  assert.equal(outputText('herb', 0.3), '분당 0.3개');
});

test('a plain level is no news, and aptitude points earned together share one line', () => {
  const before = workingVillage({ dock: 3 });
  before.cats[0].name = '나비';
  const grown = advance(before, 90);
  assert.deepEqual([grown.cats[0].level, newsBetween(before, grown)], [2, []]);
  assert.deepEqual(newsBetween(grown, advance(grown, 180)), [
    { kind: 'growth', text: '나비 외 2마리가 적성 포인트를 얻었어요' },
  ]);
});

test('an amount is read as people type it, and anything else is not a number', () => {
  assert.deepEqual([' 1,200 ', '１２', '007'].map(parseAmount), [1200, 12, 7]);
  for (const text of ['', '-1', '1.5', '1,5', '1e3', '0x10']) assert.ok(Number.isNaN(parseAmount(text)), text);
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), (text) => !(parseAmount(text) < 0 || parseAmount(text) % 1 > 0)),
    { seed: 7 },
  );
});

test('every part of every trait and passive is explained', () => {
  for (const effects of [...Object.values(PASSIVES), ...Object.values(BREEDS).map(({ trait }) => trait)]) {
    for (const [name, value] of Object.entries(effects)) assert.match(effectsText({ [name]: value }), /\d/, name);
  }
});

test('a price that cannot be paid says what is missing, and when collecting would cover it', () => {
  const village = foundVillage('poor', 0);
  const told = () => refusalText(village, { type: 'build', building: 'kitchen' }, 'tooDear');
  village.stock.wood = 45;
  assert.equal(told(), '목재 15개가 모자라요');
  village.waiting.wood = 15;
  assert.match(told(), /^목재 15개가 모자라요.*회수하면/);
});
