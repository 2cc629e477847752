import { CylinderGeometry, Group, Mesh, MeshStandardMaterial, Vector3 } from 'three';
import { damp, lerp } from '../../../kernel/maths.ts';
import type { Ingredient } from '../../core/menu.ts';
import { COUNTER_TOP } from './furniture.ts';
import { PALETTE } from './palette.ts';
import { ball, drum, fuse, GLOSS, heart, type Part, ring, stick, type Triple } from './parts.ts';

const { white, berry, coffee, tea, sky, leaf, butter } = PALETTE;

export interface Pots {
  object: Group;
  pour(ingredient: Ingredient): void;
  /** The handle of the pot that is being poured or put back, for the panda's paw. */
  grip(): Vector3 | undefined;
  update(seconds: number, filling: boolean, liveliness: number): void;
}

const HANDLE: Triple = [-0.3, 0.24, 0];

/** A handle on the left, towards the panda, and a spout on the right, towards the mug. */
function spoutAndHandle(colour: string): Part[] {
  return [stick(colour, 0.05, 0.22, [0.26, 0.33, 0], [0, 0, -0.75]), ring(colour, [0.12, 0.032], [-0.24, 0.26, 0])];
}

/** Bright enamel, since a dark pot is lost against the panda's arm. */
function coffeePot(): Part[] {
  const body = [ball(berry, [0.24, 0.22, 0.24], [0, 0.21, 0]), drum(coffee, 0.17, 0.14, [0, 0.35, 0])];
  return [...body, ball(butter, 0.05, [0, 0.52, 0]), ...spoutAndHandle(berry)];
}

function milkJug(): Part[] {
  const body = [drum(white, 0.2, 0.5, [0, 0, 0]), drum(sky, 0.207, 0.09, [0, 0.36, 0])];
  return [...body, ...heart(PALETTE.pink, 0.16, [0, 0.2, 0.2]), ...spoutAndHandle(white)];
}

function teapot(): Part[] {
  const body = [ball(leaf, [0.26, 0.21, 0.26], [0, 0.2, 0]), drum(white, 0.14, 0.06, [0, 0.37, 0])];
  return [...body, ball(butter, 0.05, [0, 0.46, 0]), ...spoutAndHandle(leaf)];
}

/** In a row, in the order of their buttons. */
const POTS: Record<Ingredient, { model(): Part[]; home: Triple; liquid: string }> = {
  coffee: { model: coffeePot, home: [-0.52, COUNTER_TOP, 0.5], liquid: coffee },
  milk: { model: milkJug, home: [0.06, COUNTER_TOP, 0.5], liquid: white },
  tea: { model: teapot, home: [0.64, COUNTER_TOP, 0.5], liquid: tea },
};

/** On the counter they turn their spouts to the front, to stand close together. */
const RESTING_TURN = -0.85;
const POUR = { seconds: 0.45, tilt: -0.8, height: 0.92, spoutReach: 0.54 };
/** A pot this near its place is let go. */
const SET_DOWN = 0.12;

/** The three pots, which the panda lifts over the mug at `mugAt` to pour. */
export function createPots(mugAt: Vector3): Pots {
  const pouringAt = new Vector3(-POUR.spoutReach - 0.12, POUR.height, -0.1).add(mugAt);
  const pots = Object.entries(POTS).map(([ingredient, { model, home }]) => {
    const mesh = fuse(model(), GLOSS);
    mesh.position.set(...home);
    mesh.rotation.y = RESTING_TURN;
    return { ingredient, mesh, home: new Vector3(...home) };
  });
  const stream = new Mesh(
    new CylinderGeometry(0.04, 0.055, POUR.height - 0.05, 10).translate(0, (0.05 - POUR.height) / 2, 0),
    new MeshStandardMaterial({ roughness: 0.3 }),
  );
  stream.position.set(POUR.spoutReach, 0.04, 0).add(pouringAt);
  const handle = new Vector3();
  let latest = pots[0];
  let isPouring = false;
  let pouredFor = 0;

  return {
    object: new Group().add(stream, ...pots.map(({ mesh }) => mesh)),
    pour(ingredient) {
      latest = pots.find((pot) => pot.ingredient === ingredient) ?? latest;
      isPouring = true;
      pouredFor = 0;
      stream.material.color.set(POTS[ingredient].liquid);
    },
    grip() {
      const { mesh, home } = latest;
      return mesh.position.distanceTo(home) > SET_DOWN ? mesh.localToWorld(handle.set(...HANDLE)) : undefined;
    },
    update(seconds, filling, liveliness) {
      pouredFor += seconds;
      if (pouredFor > POUR.seconds || !filling) isPouring = false;
      for (const pot of pots) {
        const { position, rotation } = pot.mesh;
        const active = isPouring && pot === latest;
        const pace = liveliness ? damp(0, 1, active ? 32 : 20, seconds) : 1;
        position.lerp(active ? pouringAt : pot.home, pace);
        rotation.y = lerp(rotation.y, active ? 0 : RESTING_TURN, pace);
        rotation.z = lerp(rotation.z, active ? POUR.tilt : 0, pace);
      }
      const thickness = Math.min(1, (POUR.seconds - pouredFor) * 10);
      stream.visible = isPouring && pouredFor > 0.06;
      stream.scale.set(thickness, Math.min(1, pouredFor * 8), thickness);
    },
  };
}
