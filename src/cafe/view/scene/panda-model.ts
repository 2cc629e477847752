import { Group, type Mesh } from 'three';
import type { Mood } from './mood.ts';
import { PALETTE } from './palette.ts';
import { ball, block, fuse, GLOSS, heart, MATTE, type Part, pair, placed, ring, stick } from './parts.ts';

const { white, ink, mint, deepMint, pink, berry } = PALETTE;

/** It stands on its origin, and its head is half its height. */
export interface PandaModel {
  body: Group;
  head: Group;
  arms: Mesh[];
  faces: Record<Mood, Group>;
  openEyes: Mesh;
}

/** Bright and a little blue, so that under the warm lights the panda is whiter than the wall. */
const FUR = MATTE.clone();
FUR.color.setRGB(1.1, 1.18, 1.26);

/** From the shoulder to the middle of the paw. */
export const ARM_LENGTH = 0.47;

const EYE = { x: 0.33, y: 0.02, z: 0.665 };

function torso(): Part[] {
  return [
    ball(white, [0.62, 0.66, 0.52], [0, 0.68, 0]),
    ball(ink, [0.6, 0.3, 0.44], [0, 1.1, -0.02]),
    ...pair((side) => [ball(ink, [0.24, 0.22, 0.3], [side * 0.3, 0.16, 0.08])]),
    ball(mint, [0.52, 0.56, 0.36], [0, 0.64, 0.23]),
    ...pair((side) => [
      stick(mint, 0.05, 0.26, [side * 0.27, 1.1, 0.37], [-0.5, 0, 0]),
      ball(PALETTE.butter, 0.055, [side * 0.26, 0.96, 0.48]),
    ]),
    block(deepMint, [0.42, 0.26, 0.08], [0, 0.62, 0.57], 0.04),
    ...heart(white, 0.16, [0, 0.63, 0.615]),
  ];
}

function skull(): Part[] {
  return [
    ball(white, [0.84, 0.68, 0.68], [0, 0, 0]),
    ball(white, [0.27, 0.19, 0.16], [0, -0.19, 0.56]),
    ...pair((side) => [
      ball(ink, [0.25, 0.25, 0.16], [side * 0.6, 0.52, -0.04]),
      ball('#6a565b', [0.13, 0.13, 0.06], [side * 0.61, 0.54, 0.08]),
      ...placed(
        [ball(ink, [0.175, 0.235, 0.09], [0, 0, 0], [0, 0, side * 0.55])],
        [side * 0.35, -0.01, 0.575],
        [0, side * 0.36, 0],
      ),
      ball(pink, [0.13, 0.08, 0.04], [side * 0.54, -0.26, 0.445], [0.4, side * 0.7, 0]),
    ]),
    ball(ink, [0.085, 0.058, 0.05], [0, -0.11, 0.71]),
  ];
}

function smile(): Part[] {
  return pair((side) => [ring(ink, [0.058, 0.014, Math.PI], [side * 0.058, -0.2, 0.718], [0.25, 0, Math.PI])]);
}

/** Centred on the eyes' height, so that scaling it blinks. */
function shiningEyes(): Part[] {
  return pair((side) => [
    ball(white, [0.092, 0.102, 0.03], [side * EYE.x, 0, EYE.z - 0.008], [0, side * 0.3, 0]),
    ball('#241b1d', [0.072, 0.082, 0.035], [side * (EYE.x - 0.006), 0, EYE.z + 0.008], [0, side * 0.3, 0]),
    ball('#ffffff', 0.026, [side * EYE.x - 0.026, 0.032, EYE.z + 0.036]),
  ]);
}

function happyFace(): Part[] {
  return [
    ...pair((side) => [ring(white, [0.075, 0.022, Math.PI], [side * EYE.x, -0.01, EYE.z + 0.01], [0, side * 0.3, 0])]),
    ball('#7b3542', [0.1, 0.085, 0.04], [0, -0.26, 0.685], [0.4, 0, 0]),
    ball(berry, [0.065, 0.04, 0.03], [0, -0.295, 0.7], [0.4, 0, 0]),
  ];
}

function wincingFace(): Part[] {
  const squeezed = (side: number): Part[] =>
    pair((half) => [
      stick(
        white,
        0.02,
        0.12,
        [side * EYE.x, EYE.y + half * 0.032, EYE.z + 0.015],
        [0, side * 0.3, Math.PI / 2 + side * half * 0.5],
      ),
    ]);
  return [
    ...pair(squeezed),
    ring(ink, [0.07, 0.016, Math.PI], [0, -0.29, 0.705], [0.3, 0, 0]),
    ball(PALETTE.sky, [0.07, 0.11, 0.05], [0.62, 0.26, 0.46]),
  ];
}

function arm(side: number): Mesh {
  const mesh = fuse([stick(ink, 0.18, 0.36, [0, -0.26, 0]), ball(pink, [0.08, 0.08, 0.03], [0, -ARM_LENGTH, 0.16])]);
  mesh.position.set(side * 0.54, 1.1, 0.08);
  return mesh;
}

export function modelPanda(): PandaModel {
  const openEyes = fuse(shiningEyes(), GLOSS, false);
  openEyes.position.y = EYE.y;
  const faces = {
    calm: new Group().add(openEyes, fuse(smile(), MATTE, false)),
    happy: new Group().add(fuse(happyFace(), MATTE, false)),
    wincing: new Group().add(fuse(wincingFace(), MATTE, false)),
  };
  const head = new Group().add(fuse(skull(), FUR), ...Object.values(faces));
  head.position.y = 1.84;
  const arms = [arm(-1), arm(1)];
  return { body: new Group().add(fuse(torso(), FUR), head, ...arms), head, arms, faces, openEyes };
}
