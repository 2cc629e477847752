import { Group, Mesh, MeshStandardMaterial, PlaneGeometry, type Texture } from 'three';
import { cake, counter, jar, mugStack, plant, STACK_AT, tableWithChairs, teacup } from './furniture.ts';
import { PALETTE } from './palette.ts';
import { ball, block, fuseScenery, heart, type Part, pair, placed, row, stick, type Triple } from './parts.ts';
import { floorTexture, menuTexture, panellingTexture, wallpaperTexture } from './textures.ts';

const { white, coral, caramel, mint, pink, butter, leaf } = PALETTE;

export const WALL_Z = -4;
const MENU_AT: Triple = [-2.7, 2.3, WALL_Z + 0.1];
export const WINDOW_AT = { x: 5.5, y: 2.65 } as const;
export const TABLE_AT = { x: 4.1, z: -1.9 } as const;

function wall(): Part[] {
  return [block(white, [44, 0.16, 0.26], [0, 1.3, 0.04]), block(coral, [44, 0.2, 0.22], [0, 0.08, 0.04])];
}

function awning(stripes: number, colour: string): Part[] {
  return row(stripes, (stripe) => {
    const x = (stripe - (stripes - 1) / 2) * 0.5;
    const cloth = stripe % 2 ? white : colour;
    return [
      block(cloth, [0.51, 0.12, 1.0], [x, 0.28, 0.4], 0.05, [0.62, 0, 0]),
      ball(cloth, [0.255, 0.24, 0.07], [x, -0.04, 0.8]),
    ];
  });
}

/** A model for each window, made around the window's centre. */
export function inWindows(model: (side: number) => Part[]): Part[] {
  return pair((side) => placed(model(side), [side * WINDOW_AT.x, WINDOW_AT.y, WALL_Z + 0.05]));
}

function gardenWindow(): Part[] {
  const flower = (index: number): Part[] => [
    ball(leaf, [0.24, 0.17, 0.15], [(index - 2.5) * 0.34, -0.68, 0.3]),
    ball(index % 2 ? pink : butter, 0.08, [(index - 2.4) * 0.34, -0.55, 0.4]),
  ];
  return [
    block(white, [2.3, 1.9, 0.16], [0, 0, 0]),
    stick(white, 0.04, 1.6, [0, 0, 0.13]),
    stick(white, 0.04, 2, [0, -0.1, 0.13], [0, 0, Math.PI / 2]),
    block(caramel, [2.2, 0.28, 0.42], [0, -0.88, 0.26]),
    ...row(6, flower),
    ...placed(awning(5, mint), [0, 1.02, 0], [0, 0, 0], 0.95),
  ];
}

function shelves(): Part[] {
  const jars = [pink, butter, mint].flatMap((colour, index) =>
    placed(jar(colour, 0.34 + (index % 2) * 0.1), [(index - 1) * 0.46, 0.77, 0.24]),
  );
  return [
    ...[0, 0.72].map((y) => block(caramel, [1.6, 0.1, 0.46], [0, y, 0.2], 0.05)),
    ...jars,
    ...placed(teacup(mint), [-0.5, 0.05, 0.24]),
    ...placed(teacup(pink), [-0.05, 0.05, 0.24]),
    ...placed(plant(butter), [0.5, 0.05, 0.24], [0, 0, 0], 0.42),
  ];
}

/** Above the awning, where only a tall screen sees it. */
function bunting(): Part[] {
  const colours = [pink, butter, mint, coral];
  return row(21, (index) => {
    const x = (index - 10) * 0.62;
    return heart(colours[index % colours.length], 0.36, [x, 5.75 - Math.abs(Math.cos(x * 0.5)) * 0.45, 0.1]);
  });
}

function backWall(): Part[] {
  return [
    ...wall(),
    ...placed(awning(15, pink), [0, 3.95, 0]),
    ...placed(shelves(), [2.7, 1.85, 0]),
    block(caramel, [1.66, 1.66, 0.14], [MENU_AT[0], MENU_AT[1], 0.02], 0.07),
    block('#4f5b50', [1.46, 1.46, 0.1], [MENU_AT[0], MENU_AT[1], 0.045], 0.05),
    ...bunting(),
  ];
}

function furnishings(): Part[] {
  return [
    ...counter(),
    ...placed(mugStack(), STACK_AT),
    block(caramel, [2.6, 0.66, 1.3], [0.5, 0.33, -0.7], 0.16),
    ...placed(tableWithChairs(pink, cake()), [-TABLE_AT.x, 0, TABLE_AT.z]),
    ...placed(tableWithChairs(mint, placed(plant(pink), [0, 0, 0], [0, 0, 0], 0.4)), [TABLE_AT.x, 0, TABLE_AT.z]),
    ...pair((side) => placed(plant(side < 0 ? mint : butter), [side * 7.2, 0, -3], [0, side, 0], 1.6)),
    ...placed(plant(pink), [-3.15, 0, 1.15], [0, 0.4, 0], 1.05),
  ];
}

function surface(map: Texture, width: number, height: number, at: Triple, transparent = false): Mesh {
  const mesh = new Mesh(new PlaneGeometry(width, height), new MeshStandardMaterial({ map, transparent }));
  mesh.position.set(...at);
  return mesh;
}

export function lettering(map: Texture, width: number, height: number, at: Triple): Mesh {
  return surface(map, width, height, at, true);
}

/** Everything that never moves. */
export function createRoom(): Group {
  const floor = surface(floorTexture(22), 48, 48, [0, 0, 0]);
  floor.rotation.x = -Math.PI / 2;
  const room = new Group().add(
    floor,
    surface(wallpaperTexture(44, 16), 44, 16, [0, 8, WALL_Z]),
    surface(panellingTexture(73), 44, 1.3, [0, 0.65, WALL_Z + 0.05]),
    ...fuseScenery([...placed(backWall(), [0, 0, WALL_Z]), ...inWindows(gardenWindow), ...furnishings()]),
    lettering(menuTexture(), 1.36, 1.36, MENU_AT),
  );
  for (const child of room.children) child.receiveShadow = true;
  return room;
}
