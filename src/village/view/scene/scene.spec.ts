import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { advance } from '../../core/advance.ts';
import { anyVillage } from '../../core/arbitrary.support.ts';
import { grownVillage } from '../../core/villages.support.ts';
import { ANNEX_SITES, BONFIRE_SPOT, distance, ROADS, SITES, WORLD } from './map.ts';
import { route } from './routes.ts';
import { setOff, standAt, walk } from './walker.ts';
import { whereaboutsOf } from './whereabouts.ts';

test('every cat of any village has a spot inside the world', () => {
  fc.assert(
    fc.property(anyVillage, fc.nat(1500), (start, ticks) => {
      const village = advance(start, ticks);
      const spots = village.cats.map((cat) => whereaboutsOf(village, cat).spot);
      return spots.every(({ x, y }) => x > 0 && x < WORLD.width && y > 0 && y < WORLD.height);
    }),
    { seed: 8, numRuns: 40 },
  );
});

test('no two cats on an errand stand on one spot', () => {
  const village = grownVillage();
  let errands = 0;
  for (village.tick = 200; village.tick < 400; village.tick++) {
    const spots = village.cats.map((cat) => whereaboutsOf(village, cat)).filter(({ carrying }) => carrying);
    assert.equal(new Set(spots.map(({ spot }) => spot.x)).size, spots.length);
    errands += spots.length;
  }
  assert.ok(errands > 0);
});

test('at a festival every cat has a place of its own round the bonfire, and then goes back to work', () => {
  const village = { ...grownVillage(), tick: 1000, festivals: { held: 1, latestAt: 1000 } };
  const dancing = village.cats.map((cat) => whereaboutsOf(village, cat));
  assert.ok(dancing.every(({ pose, spot }) => pose === 'happy' && distance(spot, BONFIRE_SPOT) < 200));
  for (const one of dancing) assert.equal(dancing.filter(({ spot }) => distance(spot, one.spot) < 30).length, 1);
  assert.equal(whereaboutsOf({ ...village, tick: 1060 }, village.cats[0]).pose, 'work');
});

test('the way across the river is by the bridge, and a walk ends on its spot', () => {
  for (const annex of ANNEX_SITES) {
    assert.ok(route(SITES.dock, annex).includes(ROADS.span));
    const walker = standAt(SITES.groomery);
    setOff(walker, annex);
    for (let frame = 0; frame < 80; frame++) walk(walker, 0.1);
    assert.deepEqual([walker.x, walker.y, walker.ahead], [annex.x, annex.y, []]);
  }
});
