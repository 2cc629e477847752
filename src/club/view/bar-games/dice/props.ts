import { CircleGeometry, type Group, TorusGeometry } from 'three';
import { CUP } from '../../../core/bar/dice-cup.ts';
import { DIE_SIZE, PIPS } from '../../../core/bar/die.ts';
import { BRASS, type Finish, GLASS, IVORY, LAMPLIGHT, OXBLOOD } from '../../room/kit/finishes.ts';
import { roomMaterials } from '../../room/kit/materials.ts';
import { block, rod, turned } from '../../room/kit/shapes.ts';
import { type Attitude, assemble, type Workshop } from '../../room/kit/workshop.ts';

/** Metres from the counter up to the felt that the dice lie on. */
export const FELT_HEIGHT = 0.016;

const QUARTER = Math.PI / 2;
/** Turns +z to each face, in the order of `PIPS`. */
const FACE_ATTITUDES: readonly Attitude[] = [
  { turn: QUARTER },
  { turn: -QUARTER },
  { tilt: -QUARTER },
  { tilt: QUARTER },
  {},
  { turn: Math.PI },
];
/** For each number, which places of a three-by-three grid hold a pip. */
const PIP_PLACES = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

function addLight(shop: Workshop): void {
  shop.lamp([0.1, 0.6, 0.4], LAMPLIGHT, 1.2);
}

/** A Chinese die: the one is large, and the one and the four are red. */
export function createDie(): Group {
  return assemble(roomMaterials(), (shop) => {
    shop.add(block(DIE_SIZE, DIE_SIZE, DIE_SIZE, 0.0022), IVORY);
    for (const [side, pips] of PIPS.entries()) {
      const face = shop.within([0, 0, 0], FACE_ATTITUDES[side]);
      const ink: Finish = { surface: 'gloss', colour: pips === 1 || pips === 4 ? 0xa01010 : 0x0c1428 };
      for (const place of PIP_PLACES[pips - 1]) {
        const [column, row] = [(place % 3) - 1, Math.floor(place / 3) - 1];
        face.add(new CircleGeometry(pips === 1 ? 0.0046 : 0.0023, 12), ink, [
          column * 0.0054,
          row * 0.0054,
          DIE_SIZE / 2 + 0.0002,
        ]);
      }
    }
    addLight(shop);
  });
}

/** Leather and brass, with a glass waist through which the dice can be watched. Its mouth is at the origin. */
export function createCup(): Group {
  const radius = CUP.radius + 0.005;
  const waist = CUP.height - 0.022;
  return assemble(roomMaterials(), (shop) => {
    shop.add(
      turned(
        [
          [radius, 0],
          [radius, waist],
        ],
        32,
      ),
      GLASS,
    );
    const crown = [
      [radius + 0.001, CUP.height],
      [radius - 0.008, CUP.height + 0.012],
      [0.03, CUP.height + 0.02],
      [0, CUP.height + 0.022],
    ] as const;
    shop.add(turned([[0, CUP.height], [radius - 0.002, waist], [radius + 0.002, waist], ...crown], 32), OXBLOOD);
    shop.add(
      turned(
        [
          [0.014, 0],
          [0.005, 0.006],
          [0.012, 0.016],
          [0.009, 0.024],
          [0, 0.027],
        ],
        14,
      ),
      BRASS,
      [0, CUP.height + 0.02, 0],
    );
    for (const y of [0.003, waist])
      shop.add(new TorusGeometry(radius, 0.0032, 6, 32), BRASS, [0, y, 0], { tilt: QUARTER });
    for (let stitch = 0; stitch < 36; stitch++) {
      const seam = shop.within([0, waist + 0.012, 0], { turn: (stitch * Math.PI) / 18 });
      seam.add(rod(0.0006, 0.006, 3), BRASS, [0, 0, radius + 0.002], { roll: QUARTER });
    }
    addLight(shop);
  });
}

/** Its felt is at the origin. */
export function createSaucer(): Group {
  return assemble(roomMaterials(), (shop) => {
    shop.add(
      turned(
        [
          [0, -0.013],
          [0.07, -0.013],
          [0.082, -0.004],
          [0.083, 0.004],
          [0.077, 0.006],
          [0.072, 0],
        ],
        32,
      ),
      OXBLOOD,
    );
    shop.add(new CircleGeometry(0.073, 32), { surface: 'leather', colour: 0x0c4a2e }, [0, 0, 0], { tilt: -QUARTER });
    addLight(shop);
  });
}

function addChipStack(shop: Workshop, chips: number, colour: number): void {
  for (let chip = 0; chip < chips; chip++) {
    const layer = shop.within([Math.sin(chip * 5) * 0.0012, 0.005 + chip * 0.0036, 0], { turn: chip * 0.7 });
    if (chip === chips - 1) layer.add(rod(0.011, 0.0036, 14), IVORY);
    layer.add(rod(0.019, 0.0032, 14), { surface: 'gloss', colour });
    for (let spot = 0; spot < 3; spot++)
      layer.add(rod(0.0014, 0.0386, 4), IVORY, [0, 0, 0], {
        tilt: QUARTER,
        turn: (spot * Math.PI) / 3,
        scale: [3, 1, 1],
      });
  }
}

/** Gold tooling: a line inside the mat's edge with a lozenge at each corner, and a ring where the saucer stands. */
function addTooling(shop: Workshop): void {
  const [halfLength, halfWidth] = [0.238, 0.128];
  const line = 0.0016;
  for (const side of [-1, 1]) {
    shop.add(block(2 * halfLength, line, line), BRASS, [0, 0, side * halfWidth]);
    shop.add(block(line, line, 2 * halfWidth), BRASS, [side * halfLength, 0, 0]);
    for (const end of [-1, 1])
      shop.add(block(0.011, line, 0.011), BRASS, [end * halfLength, 0, side * halfWidth], { turn: QUARTER / 2 });
  }
  shop.add(new TorusGeometry(0.098, line / 2, 4, 48), BRASS, [0, 0, 0], { tilt: QUARTER });
}

export function createDiceMat(): Group {
  return assemble(roomMaterials(), (shop) => {
    shop.add(block(0.52, 0.003, 0.3), BRASS, [0, 0.001, 0]);
    shop.add(block(0.51, 0.004, 0.29), { surface: 'leather', colour: 0x16382e }, [0, 0.0015, 0]);
    addTooling(shop.within([0, 0.0035, 0]));
    addChipStack(shop.within([-0.15, 0, 0.04]), 6, 0x8a1c1c);
    addChipStack(shop.within([-0.185, 0, 0]), 10, 0x14605a);
    addChipStack(shop.within([-0.14, 0, -0.02]), 4, 0x202020);
    addLight(shop);
  });
}
