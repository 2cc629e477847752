import assert from 'node:assert/strict';
import { test } from 'node:test';
import { between, createRandom } from '../../../kernel/random.ts';
import { angleBetween } from './arithmetic.ts';
import { createGuide } from './guide.ts';
import { assertNear } from './invariants.support.ts';
import { predict, predictFirstHit } from './predictor.ts';
import { rack } from './racks.ts';
import { distance } from './shot.ts';
import { loadSim, strikeOf } from './sim.support.ts';
import { TABLES } from './tables.ts';

const sim = await loadSim();
const DIAMETER = 2 * TABLES['eight-ball'].constants.ballRadius;

function ordinaryShot(seed) {
  const random = createRandom(seed);
  const balls = [-0.7, 0, 0.7].map((x, id) => ({
    id,
    x: x + between(random, -0.2, 0.2),
    y: between(random, -0.5, 0.5),
  }));
  const strike = strikeOf({
    aim: angleBetween(balls[0], balls[1]) + between(random, -0.02, 0.02),
    speed: between(random, 1.2, 3.5),
    side: between(random, -0.2, 0.2),
    height: between(random, -0.3, 0.4),
  });
  return { table: 'eight-ball', balls, strike };
}

test('the predictor agrees with the sim to a millimetre on ordinary shots', () => {
  const story = ({ events }) => events.map(({ type, ball }) => `${type} ${ball}`);
  const places = ({ balls }) => balls.flatMap(({ x, y }) => [x, y]);
  for (let seed = 0; seed < 60; seed++) {
    const [predicted, played] = [predict, sim.play].map((play) => play(ordinaryShot(seed)));
    assert.deepEqual(story(predicted), story(played));
    assertNear(places(predicted), places(played), 0.001, `seed ${seed}`);
  }
});

test('the guide runs from each ball’s place to where it stops, through the ghost ball', () => {
  const shot = ordinaryShot(1);
  const { approach, contact, departure, objectPath, fate, cueBall } = createGuide()(shot, shot.strike);
  assert.deepEqual([contact.ball, predictFirstHit(shot).id, fate], [1, 1, 'rests']);
  assertNear(distance(approach.last(), shot.balls[1]), DIAMETER, 1e-9);
  assert.deepEqual(departure.at(0), approach.last());
  const rested = predict(shot).balls;
  const ends = [approach.at(0), objectPath.at(0), departure.last(), cueBall, objectPath.last()];
  const places = [shot.balls[0], shot.balls[1], rested[0], rested[0], rested[1]];
  for (const [index, end] of ends.entries()) assertNear(distance(end, places[index]), 0, 1e-6);
});

test('the guide draws no predicted break', () => {
  const balls = rack(TABLES['eight-ball'], createRandom(1));
  const { contact, departure, objectPath, fate } = createGuide()(
    { table: 'eight-ball', balls },
    strikeOf({ speed: 8 }),
  );
  assert.deepEqual([contact.isDirect, departure.length, objectPath.length, fate], [true, 0, 0, 'unknown']);
});

test('the guide’s answer owes nothing to the shots that it was asked about before', () => {
  const random = createRandom('reuse');
  const used = createGuide();
  const copy = (prediction) => JSON.stringify(prediction, (_, value) => value?.toArray?.() ?? value);
  const positions = [ordinaryShot(2), { table: 'snooker', balls: rack(TABLES.snooker, random) }];
  const fates = new Set();
  for (let turn = 0; turn < 200; turn++) {
    const position = positions[Math.floor(turn / 20) % 2];
    const [aim, speed, side, elevation] = [7, 12, 0.5, 0.6].map((most) => between(random, 0, most));
    const strike = strikeOf({ aim, speed, side, elevation });
    const prediction = used(position, strike);
    assert.equal(copy(prediction), copy(createGuide()(position, strike)));
    fates.add(prediction.fate);
  }
  assert.equal(fates.size, 3);
});

test('a shot with no cue ball is refused by name', () => {
  assert.throws(() => predict({ table: 'snooker', balls: [{ id: 3, x: 0, y: 0 }], strike: strikeOf({}) }), /cue ball/);
});
