import { Group, type Texture, Vector3 } from 'three';
import { damp } from '../../../kernel/maths.ts';
import type { Step } from '../../core/menu.ts';
import type { Layout } from './camera.ts';
import { createCoffeeMachine, TRAY_AT } from './coffee-machine.ts';
import { HANDOVER_SECONDS, handoverFor } from './handover.ts';
import { createMug, MUG, MUG_HANDLE, type Mug } from './mug.ts';
import { poseFetched, poseServed } from './mug-moves.ts';
import { createSteam } from './particles.ts';
import { createPots } from './pots.ts';

/** The mug, the machine and pots that fill it, and its way to the customer. */
export interface DrinkStation {
  object: Group;
  /** Each step takes over at once, so the picture never falls behind quick hands. */
  take(step: Step): void;
  /** What the panda's paw is on for the latest step: the mug's handle, the lever or a pot. */
  grip(): Vector3 | undefined;
  arrange(layout: Layout): void;
  update(seconds: number, cup: readonly Step[], liveliness: number): void;
}

/** The paw stays on a fetched mug until it has settled, and lets a served one go at full speed. */
const HOLD_SECONDS = { cup: 0.36, serve: 0.19 };

export function createDrinkStation(swirlMap: Texture, puffMap: Texture): DrinkStation {
  // The next drink can begin while the last still slides, so two mugs take turns.
  let [mug, served] = [createMug(swirlMap), createMug(swirlMap)];
  const machine = createCoffeeMachine();
  const pots = createPots(TRAY_AT);
  const steam = createSteam(puffMap);
  steam.object.position.copy(TRAY_AT).y += MUG.height;
  const handle = new Vector3();
  let handover = handoverFor('wide');
  let lastStep: Step | undefined;
  let servedStep: Step | undefined;
  let sinceFetched = Number.POSITIVE_INFINITY;
  let sinceServed = Number.POSITIVE_INFINITY;
  let heat = 0;
  let time = 0;

  function handleOf({ object }: Mug, isHeld: boolean): Vector3 | undefined {
    return isHeld && object.visible ? object.localToWorld(handle.copy(MUG_HANDLE)) : undefined;
  }

  function fetchMug(): void {
    mug.empty();
    sinceFetched = 0;
  }

  function serve(): void {
    [mug, served] = [served, mug];
    servedStep = lastStep;
    sinceServed = 0;
  }

  return {
    object: new Group().add(machine.object, mug.object, served.object, pots.object, steam.object),
    take(step) {
      if (step === 'cup') fetchMug();
      else if (step === 'serve') serve();
      else if (step === 'coffee') machine.brew();
      else pots.pour(step);
      lastStep = step;
    },
    grip() {
      if (lastStep === 'cup') return handleOf(mug, sinceFetched < HOLD_SECONDS.cup);
      if (lastStep === 'serve') return handleOf(served, sinceServed < HOLD_SECONDS.serve);
      return lastStep === 'coffee' ? machine.grip() : pots.grip();
    },
    arrange(layout) {
      handover = handoverFor(layout);
    },
    update(seconds, cup, liveliness) {
      const filling = cup.length > 1;
      time += seconds * liveliness;
      sinceFetched += seconds;
      sinceServed += seconds;
      heat = damp(heat, filling ? 1 : 0, filling ? 5 : 30, seconds);

      mug.object.visible = cup.length > 0;
      poseFetched(mug.object, liveliness ? sinceFetched : Number.POSITIVE_INFINITY);
      mug.fill(cup.at(-1), seconds);

      served.object.visible = liveliness > 0 && sinceServed < HANDOVER_SECONDS;
      if (served.object.visible) poseServed(served.object, sinceServed, handover);
      served.fill(servedStep, seconds);

      machine.update(seconds, cup.at(-1) === 'coffee', liveliness);
      pots.update(seconds, filling, liveliness);
      steam.update(time, heat);
    },
  };
}
