import { Group, Vector3 } from 'three';
import { damp, lerp } from '../../../kernel/maths.ts';
import type { Ingredient } from '../../core/menu.ts';
import { COUNTER_TOP } from './furniture.ts';
import { PALETTE } from './palette.ts';
import { ball, drum, fuse, GLOSS, heart, type Part, ring, stick, type Triple } from './parts.ts';
import { createStream } from './stream.ts';

const { white, pink, berry, tea, leaf, butter } = PALETTE;

/** Coffee comes from the machine. */
type Poured = Exclude<Ingredient, 'coffee'>;

export interface Pots {
  object: Group;
  pour(ingredient: Poured): void;
  /** The handle of the pot that is being poured or put back, for the panda's paw. */
  grip(): Vector3 | undefined;
  update(seconds: number, filling: boolean, liveliness: number): void;
}

const HANDLE: Triple = [0.3, 0.24, 0];

/** A handle on the right, towards the panda, and a spout on the left, towards the mug. */
function spoutAndHandle(colour: string): Part[] {
  return [stick(colour, 0.05, 0.22, [-0.26, 0.33, 0], [0, 0, 0.75]), ring(colour, [0.12, 0.032], [0.24, 0.26, 0])];
}

/** Warm enamel, since white and green are lost against the machine. */
function milkJug(): Part[] {
  const body = [drum(butter, 0.2, 0.5, [0, 0, 0]), drum(white, 0.207, 0.09, [0, 0.36, 0])];
  return [...body, ...heart(berry, 0.16, [0, 0.2, 0.2]), ...spoutAndHandle(butter)];
}

function teapot(): Part[] {
  const body = [ball(pink, [0.26, 0.21, 0.26], [0, 0.2, 0]), drum(leaf, 0.14, 0.06, [0, 0.37, 0])];
  return [...body, ball(butter, 0.05, [0, 0.46, 0]), ...spoutAndHandle(pink)];
}

/** In a row, in the order of their buttons. */
const POTS: Record<Poured, { model(): Part[]; home: Triple; liquid: string }> = {
  milk: { model: milkJug, home: [0.08, COUNTER_TOP, 0.26], liquid: white },
  tea: { model: teapot, home: [0.82, COUNTER_TOP, 0.26], liquid: tea },
};

/** Angles are in radians. A pot pours from behind and to the right, where the panda can reach. */
const POUR = { seconds: 0.45, tilt: 0.8, turn: 0.35, height: 0.92, spoutReach: 0.54, offCentre: 0.2 };
/** A pot this near its place is let go. */
const SET_DOWN = 0.12;

/** At pouring height, `distance` from the mug's middle towards the panda. */
function besideMug(mugAt: Vector3, distance: number): Vector3 {
  return new Vector3(Math.cos(POUR.turn) * distance, POUR.height, -Math.sin(POUR.turn) * distance).add(mugAt);
}

/** The milk jug and the teapot, which the panda lifts over the mug at `mugAt` to pour. */
export function createPots(mugAt: Vector3): Pots {
  const pouringAt = besideMug(mugAt, POUR.offCentre + POUR.spoutReach);
  const pots = Object.entries(POTS).map(([ingredient, { model, home }]) => {
    const mesh = fuse(model(), GLOSS);
    mesh.position.set(...home);
    return { ingredient, mesh, home: new Vector3(...home) };
  });
  const spout = besideMug(mugAt, POUR.offCentre);
  const stream = createStream({ spout, length: POUR.height - 0.1, seconds: POUR.seconds, delaySeconds: 0.06 });
  const handle = new Vector3();
  let latest = pots[0];

  return {
    object: new Group().add(stream.object, ...pots.map(({ mesh }) => mesh)),
    pour(ingredient) {
      latest = pots.find((pot) => pot.ingredient === ingredient) ?? latest;
      stream.start(POTS[ingredient].liquid);
    },
    grip() {
      const { mesh, home } = latest;
      return mesh.position.distanceTo(home) > SET_DOWN ? mesh.localToWorld(handle.set(...HANDLE)) : undefined;
    },
    update(seconds, filling, liveliness) {
      stream.update(seconds, filling, liveliness);
      for (const pot of pots) {
        const { position, rotation } = pot.mesh;
        const active = stream.isRunning() && pot === latest;
        const pace = liveliness ? damp(0, 1, active ? 32 : 20, seconds) : 1;
        position.lerp(active ? pouringAt : pot.home, pace);
        rotation.y = lerp(rotation.y, active ? POUR.turn : 0, pace);
        rotation.z = lerp(rotation.z, active ? POUR.tilt : 0, pace);
      }
    },
  };
}
