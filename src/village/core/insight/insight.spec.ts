import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { advance, settle } from '../advance.ts';
import { anyVillage } from '../arbitrary.support.ts';
import { GOODS } from '../data.ts';
import { foundVillage } from '../founding.ts';
import { GAUGE } from '../units.ts';
import { grownVillage, play, workingVillage } from '../villages.support.ts';
import { awayReport } from './away-report.ts';
import { bottleneck, foodShortage } from './bottleneck.ts';
import { happinessFactors, itemsPerMinute, workFactors } from './factors.ts';
import { forecast, secondsUntilFull } from './forecast.ts';
import { remedyFor } from './remedy.ts';
import { lackingInput } from './stall.ts';

test('the factors shown for a cat multiply to its rate, and every flow adds up', () => {
  fc.assert(
    fc.property(anyVillage, (village) => {
      for (const cat of village.cats) {
        const product = workFactors(village, cat, 'dock').reduce((total, { value }) => total * value, 1);
        assert.ok(Math.abs(product / itemsPerMinute(village, cat, 'dock') - 1) < 0.01);
      }
      for (const good of GOODS) {
        const { made, eaten, crafted, sold, net } = forecast(village).flows[good];
        assert.ok(Math.abs(made - eaten - crafted - sold - net) < 1e-9 && Math.min(made, eaten, crafted, sold) >= 0);
        if (village.buildings.shop === 0) assert.equal(sold, 0);
      }
      const need = bottleneck(village);
      assert.ok(need === undefined || need.seconds >= 0);
    }),
    { seed: 6, numRuns: 60 },
  );
});

test('the happiness factors add up to what the next minute brings', () => {
  const village = workingVillage({ lumber: 3, quarry: 3 });
  village.ornaments = 2;
  village.cats[4].passives = ['popular'];
  village.cats[5].passives = ['optimist'];
  const shown = happinessFactors(village, village.cats[5]).reduce((total, { value }) => total + value, 0);
  assert.ok(Math.abs(advance(village, 60).cats[5].happiness / GAUGE - 60 - shown) < 1e-9);
});

test('a building fills about when it said it would', () => {
  const village = workingVillage({ lumber: 1 });
  const seconds = Math.round(secondsUntilFull(village, 'wood'));
  assert.ok(Math.abs(advance(village, seconds).waiting.wood - 120) <= 3);
});

test('the bottleneck is the slowest need, traced to where it starts', () => {
  const named = (village) => {
    const { subject, remedy } = bottleneck(village);
    return [subject.resource ?? subject.kind, remedy.kind, remedy.building];
  };
  const young = play(foundVillage('a', 0), { type: 'assign', cat: 0, post: 'dock' });
  assert.deepEqual(named(young), ['wood', 'staff', 'lumber']);
  const busy = play(young, { type: 'assign', cat: 1, post: 'lumber' });
  assert.deepEqual(named(busy), ['fish', 'adopt', undefined]);
  assert.deepEqual(named(advance(busy, 420)).slice(1), ['unload', undefined]);
  const piled = advance(busy, 2900);
  piled.waiting.wood = 100;
  piled.waiting.fish = 80;
  assert.deepEqual(named(piled), ['wood', 'collect', undefined]);
  assert.deepEqual(named(play(piled, { type: 'collect' })), ['nothing', 'finish', undefined]);
});

test('a wait counts what is uncollected, and names the worker whose next point will shorten it', () => {
  const staffed = play(
    foundVillage('a', 0),
    { type: 'assign', cat: 0, post: 'dock' },
    { type: 'assign', cat: 1, post: 'lumber' },
    { type: 'adopt', candidate: 0 },
    { type: 'assign', cat: 2, post: 'lumber' },
  );
  const village = advance(staffed, 60);
  const { subject, pupil } = bottleneck(village);
  assert.deepEqual(subject, { kind: 'resource', resource: 'fish', have: 15, need: 80 });
  assert.deepEqual([pupil.cat.id, pupil.seconds], [0, 90 + 180 - 60]);
  village.cats[0].aptitudes.fishing = 4;
  assert.equal(bottleneck({ ...village }).pupil, undefined);
});

test('a workshop with no input points at the building upstream', () => {
  const village = { ...workingVillage({ dock: 2, weavery: 2, shop: 1 }), hall: 4 };
  Object.assign(village.stock, { plank: 999, wood: 999 });
  for (const [place, breed] of ['van', 'siamese', 'persian'].entries()) village.cats[place].breed = breed;
  assert.deepEqual(bottleneck(village).remedy, { kind: 'build', building: 'groomery' });
});

test('a building that is too dear points at what would pay for it', () => {
  const village = { ...workingVillage({ dock: 1, weavery: 1, carpentry: 1 }), hall: 4 };
  Object.assign(village.stock, { plank: 999, wood: 0 });
  village.cats.push({ ...village.cats[0], id: 3, post: null });
  const { kind, building, cat, saving } = remedyFor(village, 'yarn');
  assert.deepEqual([kind, building, cat.id], ['staff', 'lumber', 3]);
  assert.deepEqual(saving, { good: 'wood', purchase: { kind: 'build', building: 'groomery' } });
});

test('a food shortage is named before anyone goes hungry, and not while the dock keeps up', () => {
  const village = workingVillage({ lumber: 2 });
  village.stock.fish = 0;
  const { hungry, remedy } = foodShortage(advance(village, 240));
  assert.deepEqual([hungry, remedy.kind, remedy.building], [0, 'staff', 'dock']);
  assert.equal(foodShortage(advance(village, 800)).hungry, 2);
  assert.equal(foodShortage(advance(workingVillage({ dock: 1, lumber: 1 }), 800)), undefined);
});

test('the away report accounts for the gains, the meals, the levels and the time lost', () => {
  const before = workingVillage({ dock: 1, lumber: 1 });
  const after = settle(before, 10 * 3_600_000);
  const report = awayReport(before, after);
  assert.deepEqual([report.seconds, report.uncountedSeconds], [28_800, 7200]);
  assert.deepEqual(Object.fromEntries(report.gains).wood, after.totals.made.wood);
  assert.equal(Object.fromEntries(report.gains).fish, after.totals.made.fish - report.meals);
  assert.deepEqual(
    report.levelUps.map(({ from }) => from),
    [1, 1],
  );
  assert.deepEqual(
    report.lost.map(([cause]) => cause),
    ['full', 'asleep'],
  );
});

test('a workshop is named as stalled only once its cats stand waiting, also for goods that are reserved', () => {
  const village = workingVillage({ carpentry: 1 });
  village.stock.fish = 1000;
  assert.equal(lackingInput(village, 'carpentry'), undefined);
  const waiting = advance(village, 2400);
  const lacking = (wood, reserve) =>
    lackingInput({ ...waiting, stock: { ...waiting.stock, wood }, reserves: { wood: reserve } }, 'carpentry');
  assert.deepEqual([lacking(3, 0), lacking(4, 0), lacking(50, 47)], ['wood', undefined, 'wood']);
});

test('a wait for tokens points at a festival, or at what the festival lacks', () => {
  const village = grownVillage();
  village.buildings.lodge = 0;
  Object.assign(village.stock, { token: 0, yarn: 1000, coin: 1e7 });
  assert.deepEqual(bottleneck(village).remedy.saving, { good: 'fish', purchase: { kind: 'festival' } });
  const stock = { ...village.stock, fish: 1e7, wood: 1e7, stone: 1e7, herb: 1e7 };
  assert.deepEqual(bottleneck({ ...village, stock }).remedy, { kind: 'festival' });
});
