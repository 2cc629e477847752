import { Group, Vector3 } from 'three';
import { damp } from '../../../kernel/maths.ts';
import type { Step } from '../../core/menu.ts';
import { COUNTER_TOP } from './furniture.ts';
import { createMug, MUG } from './mug.ts';
import { PALETTE } from './palette.ts';
import { createSteam } from './particles.ts';
import { drum, fuse, GLOSS, QUARTER_TURN, ring } from './parts.ts';
import { createPots, type Pots } from './pots.ts';
import { swirlTexture } from './textures.ts';

/** The mug on the counter, the pots that fill it, and its flight to the customer. */
export interface DrinkStation {
  object: Group;
  take(step: Exclude<Step, 'serve'>): void;
  serveTo(customerAt: Vector3): void;
  grip: Pots['grip'];
  update(seconds: number, cup: readonly Step[], liveliness: number): void;
}

export const MUG_AT = new Vector3(1.6, COUNTER_TOP + 0.05, 0.56);
const DROP_SECONDS = 0.2;
const FLIGHT_SECONDS = 0.28;

export function createDrinkStation(): DrinkStation {
  const swirl = swirlTexture();
  // The next drink can begin while the last is still in the air, so two mugs take turns.
  let [mug, flying] = [createMug(swirl), createMug(swirl)];
  const pots = createPots(MUG_AT);
  const steam = createSteam();
  steam.object.position.copy(MUG_AT).y += MUG.height;
  const saucer = fuse(
    [drum(PALETTE.white, 0.6, 0.05, [0, -0.05, 0]), ring(PALETTE.pink, [0.57, 0.025], [0, 0, 0], QUARTER_TURN)],
    GLOSS,
  );
  saucer.position.copy(MUG_AT);
  const landing = new Vector3();
  let lastStep: Step | undefined;
  let servedStep: Step | undefined;
  let dropped = 1;
  let flown = 1;
  let heat = 0;
  let time = 0;

  return {
    object: new Group().add(saucer, mug.object, flying.object, pots.object, steam.object),
    grip: pots.grip,
    take(step) {
      lastStep = step;
      if (step !== 'cup') {
        pots.pour(step);
        return;
      }
      mug.empty();
      dropped = 0;
    },
    serveTo(customerAt) {
      [mug, flying] = [flying, mug];
      landing.copy(customerAt).y += 0.5;
      servedStep = lastStep;
      flown = 0;
    },
    update(seconds, cup, liveliness) {
      time += seconds * liveliness;
      dropped = liveliness ? Math.min(1, dropped + seconds / DROP_SECONDS) : 1;
      flown = liveliness ? Math.min(1, flown + seconds / FLIGHT_SECONDS) : 1;
      heat = damp(heat, cup.length > 1 ? 1 : 0, cup.length > 1 ? 5 : 30, seconds);

      const squash = Math.sin(dropped * Math.PI * 2) * 0.14;
      mug.object.visible = cup.length > 0;
      mug.object.position.copy(MUG_AT).y += Math.max(0, 1 - dropped * 2) ** 2 * 0.5;
      mug.object.scale.set(1 - squash, 1 + squash, 1 - squash);
      mug.fill(cup.at(-1), seconds);

      flying.object.visible = flown < 1;
      flying.object.position.lerpVectors(MUG_AT, landing, flown).y += Math.sin(flown * Math.PI) * 0.9;
      flying.object.scale.setScalar(1 - flown * 0.65);
      flying.fill(servedStep, seconds);

      pots.update(seconds, cup.length > 1, liveliness);
      steam.update(time, heat);
    },
  };
}
