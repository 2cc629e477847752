import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Mesh, Vector3 } from 'three';
import { MUG_AT } from './drink-station.ts';
import { createPanda } from './panda.ts';
import { ARM_LENGTH } from './panda-model.ts';
import { createPots } from './pots.ts';

const FRAME = 1 / 60;

for (const [motion, liveliness] of [
  ['full', 1],
  ['reduced', 0],
]) {
  test(`the panda’s paw is on each pot’s handle while it pours, and lets go after (${motion} motion)`, () => {
    const [panda, pots] = [createPanda(), createPots(MUG_AT)];
    const arm = panda.object.children.filter((child) => child instanceof Mesh).at(-1);
    function play(frames) {
      for (let frame = 0; frame < frames; frame++) {
        pots.update(FRAME, true, liveliness);
        panda.update(FRAME, true, liveliness, pots.grip());
      }
    }
    for (const ingredient of ['coffee', 'milk', 'tea']) {
      pots.pour(ingredient);
      panda.react(ingredient);
      play(12);
      const gap = arm.localToWorld(new Vector3(0, -ARM_LENGTH, 0)).distanceTo(pots.grip());
      assert.ok(gap < 0.02, `${ingredient}: ${gap}`);
      play(70);
      assert.deepEqual([pots.grip(), arm.scale.y.toFixed(2)], [undefined, '1.00']);
    }
  });
}
