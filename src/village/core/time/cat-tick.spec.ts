import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance } from '../advance.ts';
import { GAUGE, WORK_POINT } from '../units.ts';
import { workingVillage } from '../villages.support.ts';

/** One cat at a workplace, with nothing to eat, changed by `traits` and with gauges given in points. */
function oneCat(traits = {}, post = 'lumber') {
  const village = workingVillage({ [post]: 1 });
  const { satiety = 70, energy = 100, happiness = 60, ...rest } = traits;
  village.stock.fish = 0;
  Object.assign(village.cats[0], {
    satiety: satiety * GAUGE,
    energy: energy * GAUGE,
    happiness: happiness * GAUGE,
    ...rest,
  });
  return village;
}

const change = (village, gauge, ticks = 60) =>
  (advance(village, ticks).cats[0][gauge] - village.cats[0][gauge]) / GAUGE;

function workPerSecond(traits, post, good) {
  const village = oneCat(traits, post);
  village.stock.wood = 100;
  return advance(village, 1).progress[good] / WORK_POINT;
}

test('work is aptitude times diligence, bonuses, mood and hunger', () => {
  const cases = [
    [{}, 0.44],
    [{ diligence: 150 }, 0.66],
    [{ aptitudes: { logging: 2 } }, 0.96],
    [{ passives: ['diligent'] }, 0.506],
    [{ passives: ['lazy'] }, 0.374],
    [{ passives: ['workaholic', 'glutton'], breed: 'maineCoon' }, 0.66],
    [{ passives: ['singleMinded'], aptitudes: { logging: 1, fishing: 0 } }, 0.572],
    [{ passives: ['singleMinded'], aptitudes: { logging: 1, fishing: 2 } }, 0.352],
    [{ passives: ['deft'], breed: 'van' }, 0.44],
    [{ happiness: 80 }, 0.484],
    [{ happiness: 49 }, 0.308],
    [{ satiety: 19 }, 0.22],
  ];
  for (const [traits, expected] of cases)
    assert.equal(workPerSecond(traits, 'lumber', 'wood'), expected, JSON.stringify(traits));
  assert.equal(workPerSecond({ breed: 'van' }, 'dock', 'fish'), 0.506);
  assert.equal(workPerSecond({ breed: 'persian' }, 'groomery', 'fur'), 0.506);
  assert.equal(workPerSecond({ passives: ['deft'] }, 'carpentry', 'plank'), 0.55);
});

test('each trait and passive moves its gauge by the stated amount a minute', () => {
  const cases = [
    [{}, 'satiety', -6],
    [{ breed: 'shorthair' }, 'satiety', -5.4],
    [{ breed: 'maineCoon' }, 'satiety', -7.2],
    [{ passives: ['lightEater'] }, 'satiety', -4.2],
    [{ passives: ['glutton'] }, 'satiety', -9],
    [{}, 'energy', -2],
    [{ breed: 'norwegian' }, 'energy', -1.7],
    [{ passives: ['sturdy'] }, 'energy', -1.4],
    [{ passives: ['workaholic'] }, 'energy', -2.8],
    [{ energy: 0, asleep: true }, 'energy', 20],
    [{ energy: 0, asleep: true, breed: 'sphynx' }, 'energy', 40],
    [{}, 'happiness', 0],
    [{ satiety: 100 }, 'happiness', 1],
    [{ satiety: 0, breed: 'van' }, 'happiness', -4],
    [{ satiety: 0, breed: 'russianBlue' }, 'happiness', -3],
    [{ post: null }, 'happiness', 3],
    [{ passives: ['optimist'] }, 'happiness', 0.5],
    [{ passives: ['picky'], breed: 'van' }, 'happiness', -0.5],
  ];
  for (const [traits, gauge, expected] of cases)
    assert.equal(change(oneCat(traits), gauge), expected, JSON.stringify(traits));
});

test('houses, towers, the deck, ornaments and landmarks have their effects', () => {
  const village = oneCat({ energy: 0, asleep: true, satiety: 100 });
  Object.assign(village.buildings, { house: 1, deck: 1 });
  Object.assign(village.landmarks, { fountain: 2, boat: 1, blossom: 1, lanterns: 1 });
  Object.assign(village, { towers: 2, ornaments: 4 });
  assert.equal(change(village, 'energy'), 30 + 4 + 3);
  assert.equal(change(village, 'happiness'), 6.3);
  const busy = oneCat();
  Object.assign(busy.landmarks, { windmill: 6, statue: 4 });
  assert.equal(advance(busy, 1).progress.wood, 4840);
});

test('the sixth cat has no bed until a house stands', () => {
  const village = workingVillage({ lumber: 3, quarry: 3 });
  for (const cat of village.cats) Object.assign(cat, { breed: 'van', satiety: 70 * GAUGE });
  const moods = () => advance(village, 60).cats.map((cat) => cat.happiness / GAUGE);
  assert.deepEqual(moods(), [60, 60, 60, 60, 60, 58]);
  village.buildings.house = 1;
  assert.equal(moods()[5], 60);
});

test('a popular cat cheers its co-workers, and two do not stack', () => {
  const village = workingVillage({ lumber: 3, quarry: 1 });
  for (const cat of village.cats) cat.satiety = 70 * GAUGE;
  const moods = () => advance(village, 60).cats.map((cat) => cat.happiness / GAUGE);
  village.cats[0].passives = ['popular'];
  assert.deepEqual(moods(), [60, 60.5, 60.5, 60]);
  village.cats[1].passives = ['popular'];
  assert.deepEqual(moods(), [60.5, 60.5, 60.5, 60]);
});

test('a cat eats grilled below 80, else smoked below 60, else raw fish below 30', () => {
  const meal = (satiety, stock, traits = {}) => {
    const village = oneCat({ satiety, ...traits });
    Object.assign(village.stock, stock);
    village.reserves.fish = 999;
    return [Math.round(change(village, 'satiety', 1)), Math.round(change(village, 'happiness', 1))];
  };
  assert.deepEqual(meal(81, { grilled: 1 }), [-0, 0]);
  assert.deepEqual(meal(25, { grilled: 1, smoked: 1, fish: 1 }), [20, 0]);
  assert.deepEqual(meal(61, { smoked: 1, fish: 1 }), [-0, 0]);
  assert.deepEqual(meal(59, { smoked: 1 }, { passives: ['gourmet'] }), [40, 1]);
  assert.deepEqual(meal(31, { fish: 1 }), [-0, 0]);
  assert.deepEqual(meal(29, { fish: 1 }, { passives: ['gourmet'] }), [5, 0]);
  assert.deepEqual(meal(99, { grilled: 1 }, { premiumUntil: 100 }), [20, 0]);
});

test('an exhausted cat sleeps, keeps its slot and returns when full', () => {
  const asleep = advance(oneCat({ energy: 1, appetite: 1 }), 30);
  assert.deepEqual([asleep.cats[0].asleep, asleep.cats[0].post], [true, 'lumber']);
  assert.equal(advance(asleep, 300).totals.made.wood, asleep.totals.made.wood);
  assert.ok(advance(asleep, 320).totals.made.wood > asleep.totals.made.wood);
});

test('the spring catches an exhausted cat, but not twice in twenty minutes', () => {
  const village = oneCat({ energy: 1 });
  village.buildings.spring = 1;
  const bathed = advance(village, 30);
  const [cat] = bathed.cats;
  assert.deepEqual([cat.asleep, cat.energy / GAUGE, cat.happiness / GAUGE, cat.springReadyAt], [false, 100, 90, 1230]);
  cat.energy = 1;
  assert.ok(advance(bathed, 1).cats[0].asleep);
});

test('a napper rests 30 seconds of every 3 minutes, and its stamina holds meanwhile', () => {
  const later = advance(oneCat({ passives: ['napper'] }), 180);
  assert.deepEqual(
    [later.totals.lost.napping, later.cats[0].energy / GAUGE, later.cats[0].happiness / GAUGE],
    [30, 95, 61.5],
  );
});

test('a starving cat strikes below 20, forages, and returns at 30', () => {
  const striking = advance(oneCat({ satiety: 0, happiness: 20 }), 2);
  assert.deepEqual([striking.cats[0].striking, striking.cats[0].satiety / GAUGE], [true, 20]);
  assert.ok(advance(striking, 195).cats[0].striking);
  const [back] = advance(striking, 205).cats;
  assert.deepEqual([back.striking, back.post], [false, 'lumber']);
});

test('levels take level × 90 seconds, add diligence, and every third gives an aptitude point', () => {
  assert.equal(advance(oneCat(), 269).cats[0].level, 2);
  const [third] = advance(oneCat(), 270).cats;
  assert.deepEqual([third.level, third.aptitudePoints], [3, 1]);
  assert.ok(third.diligence >= 102 && third.diligence <= 106);
  assert.equal(advance(oneCat({}, 'training'), 135).cats[0].level, 3);
  assert.equal(advance(oneCat({ breed: 'siamese' }), 225).cats[0].level, 3);
  assert.equal(advance(oneCat({ level: 60 }), 60).cats[0].experience, 0);
});

test('premium feed makes a cat a quarter faster until it wears off', () => {
  const woodAfter = (premiumUntil) => advance(oneCat({ premiumUntil, appetite: 1 }), 4).progress.wood;
  const plainTick = woodAfter(0) / 4;
  assert.deepEqual([woodAfter(5), woodAfter(3)], [4 * 1.25 * plainTick - 2 * WORK_POINT, 4.5 * plainTick]);
});
