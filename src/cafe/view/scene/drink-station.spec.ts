import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Mesh, Object3D, Texture, Vector3 } from 'three';
import { pressClassic, startClassic } from '../../core/classic.ts';
import { DRINKS, RECIPES } from '../../core/menu.ts';
import { createActor } from './actor.ts';
import { SPECIES } from './animals.ts';
import { createCoffeeMachine, TRAY_AT } from './coffee-machine.ts';
import { createDrinkStation } from './drink-station.ts';
import { CARRIED, HANDOVER_SECONDS, handoverFor, SLIDE_SECONDS } from './handover.ts';
import { poseServed } from './mug-moves.ts';
import { createPanda } from './panda.ts';
import { ARM_LENGTH } from './panda-model.ts';

const FRAME = 1 / 60;
const FRAMES_IN_100_MS = 6;

function openCounter(liveliness, layout = 'wide') {
  const [panda, station] = [createPanda(), createDrinkStation(new Texture(), new Texture())];
  const [, arm] = panda.object.children.filter((child) => child instanceof Mesh);
  let cup = [];
  station.arrange(layout);
  return {
    arm,
    grip: station.grip,
    pawGap: () => arm.localToWorld(new Vector3(0, -ARM_LENGTH, 0)).distanceTo(station.grip()),
    press(step) {
      cup = step === 'serve' ? [] : [...cup, step];
      station.take(step);
      panda.react(step);
    },
    play(frames) {
      for (let frame = 0; frame < frames; frame++) {
        station.update(FRAME, cup, liveliness);
        panda.update(FRAME, true, liveliness, station.grip());
      }
    },
  };
}

for (const [motion, liveliness] of [
  ['full', 1],
  ['reduced', 0],
]) {
  test(`the panda’s paw is on the mug, the lever or the pot at each step, and lets go after (${motion} motion)`, () => {
    for (const drink of DRINKS) {
      const counter = openCounter(liveliness);
      for (const step of RECIPES[drink]) {
        counter.press(step);
        counter.play(12);
        assert.ok(counter.pawGap() < 0.02, `${step}: ${counter.pawGap()}`);
        counter.play(70);
        assert.deepEqual([counter.grip(), counter.arm.scale.y.toFixed(2)], [undefined, '1.00']);
      }
    }
  });
}

test('however quick the presses, the paw is at each one’s work within 100 ms', () => {
  for (const layout of ['wide', 'tall']) {
    const counter = openCounter(1, layout);
    for (const step of DRINKS.flatMap((drink) => [...RECIPES[drink], 'serve'])) {
      counter.press(step);
      counter.play(FRAMES_IN_100_MS);
      assert.ok(counter.pawGap() < 0.18, `${layout}, ${step}: ${counter.pawGap()}`);
    }
  }
});

test('the machine’s coffee runs from the first frame, and under reduced motion the machine keeps still', () => {
  const machine = createCoffeeMachine();
  const stream = machine.object.children.at(-1);
  const poses = () => machine.object.children.map((part) => [...part.rotation, ...part.scale, ...machine.object.scale]);
  machine.brew();
  machine.update(FRAME, true, 0);
  const first = poses();
  assert.ok(stream.visible);
  machine.update(0.25, true, 0);
  assert.deepEqual(poses(), first);
  machine.update(FRAME, false, 0);
  assert.ok(!stream.visible, 'it stops when the mug is taken');
});

test('a served mug stays on the counter as far as its edge, and lands where the customer then holds it', () => {
  const start = startClassic(1);
  const [customer] = start.customers;
  const sold = [...RECIPES[customer.drink], 'serve'].reduce(pressClassic, start);
  for (const handover of ['wide', 'tall'].map(handoverFor)) {
    const mug = new Object3D();
    for (let age = 0; age < SLIDE_SECONDS; age += FRAME) {
      poseServed(mug, age, handover);
      assert.ok(mug.position.y <= TRAY_AT.y && mug.position.y >= handover.edge.y);
    }
    const actor = createActor(SPECIES[0], { orderBubbles: { coffee: new Texture() }, mugs: {} });
    actor.enter(customer, new Vector3(5, 0, 1));
    actor.update(HANDOVER_SECONDS, sold, handover, 1);
    poseServed(mug, HANDOVER_SECONDS, handover);
    assert.ok(actor.object.localToWorld(CARRIED.at.clone()).distanceTo(mug.position) < 0.01);
  }
});
