import { PALETTE } from './palette.ts';
import {
  ball,
  block,
  drum,
  heart,
  type Part,
  pair,
  placed,
  QUARTER_TURN,
  ring,
  row,
  stick,
  type Triple,
  turned,
} from './parts.ts';

const { white, peach, cocoa, walnut, caramel, pink, berry, butter, leaf, deepLeaf } = PALETTE;

/** The height of the counter's top. */
export const COUNTER_TOP = 1.2;

export function counter(): Part[] {
  return [
    block(cocoa, [4.5, 1.04, 1.35], [0, 0.52, 0.72], 0.16),
    ...row(11, (slat) => [block(walnut, [0.32, 0.8, 0.1], [(slat - 5) * 0.385, 0.53, 1.39], 0.05)]),
    block(peach, [4.8, 0.22, 1.62], [0, COUNTER_TOP - 0.11, 0.72], 0.11),
  ];
}

export function teacup(colour: string): Part[] {
  return [
    drum(white, 0.19, 0.03, [0, 0, 0]),
    drum(colour, 0.125, 0.18, [0, 0.02, 0]),
    drum(PALETTE.coffee, 0.095, 0.02, [0, 0.185, 0]),
    ring(colour, [0.055, 0.02], [0.14, 0.11, 0]),
  ];
}

/** The clean mugs, which are `scale` times the size of the one being filled. */
export const STACK = { height: 0.3, scale: 0.45 };
export const STACK_AT: Triple = [-0.62, COUNTER_TOP, 0.42];

export function mugStack(): Part[] {
  return row(2, (index) => [
    drum(white, 0.18 + index * 0.015, 0.17, [0, index * 0.14, 0]),
    ring(pink, [0.18 + index * 0.015, 0.02], [0, 0.16 + index * 0.14, 0], QUARTER_TURN),
    ring(pink, [0.055, 0.022], [0.21, 0.08 + index * 0.14, 0]),
  ]);
}

export function cake(): Part[] {
  const strawberry = (index: number): Part[] => [
    ball(berry, [0.045, 0.06, 0.045], [Math.cos(index * 1.257) * 0.15, 0.29, Math.sin(index * 1.257) * 0.15]),
  ];
  return [
    drum(white, 0.31, 0.04, [0, 0, 0]),
    drum(butter, 0.23, 0.16, [0, 0.03, 0]),
    drum(pink, 0.245, 0.09, [0, 0.16, 0]),
    ...row(5, strawberry),
  ];
}

function chair(colour: string): Part[] {
  const legs = pair((x) => pair((z) => [stick(caramel, 0.04, 0.45, [x * 0.21, 0.25, z * 0.21])]));
  return [
    ...legs,
    drum(colour, 0.36, 0.14, [0, 0.46, 0]),
    ring(caramel, [0.28, 0.04, Math.PI], [0, 0.92, -0.3]),
    ...pair((side) => [stick(caramel, 0.04, 0.4, [side * 0.28, 0.72, -0.3])]),
    ...heart(colour, 0.3, [0, 0.94, -0.3]),
  ];
}

export function tableWithChairs(cushion: string, treat: Part[]): Part[] {
  return [
    drum(PALETTE.cream, 1.55, 0.03, [0, 0, 0]),
    ring(cushion, [1.36, 0.03], [0, 0.02, 0], QUARTER_TURN),
    drum(cocoa, 0.34, 0.1, [0, 0, 0]),
    stick(cocoa, 0.07, 0.8, [0, 0.45, 0]),
    drum(white, 0.68, 0.11, [0, 0.88, 0]),
    ...placed(treat, [-0.12, 0.99, -0.08]),
    ...placed(teacup(cushion), [0.36, 0.99, 0.2]),
    ...pair((side) => placed(chair(cushion), [side * 1.02, 0, -0.25], [0, side * -0.9, 0])),
  ];
}

export function plant(pot: string): Part[] {
  const frond = (index: number): Part[] => {
    const blade = [ball(index % 2 ? leaf : deepLeaf, [0.17, 0.46, 0.06], [0, 0.5, 0])];
    return placed(placed(blade, [0, 0, 0], [index < 6 ? 0.62 : 0.2, 0, 0]), [0, 0.45, 0], [0, index * 1.1, 0]);
  };
  const profile: [number, number][] = [
    [0, 0],
    [0.22, 0],
    [0.29, 0.1],
    [0.34, 0.5],
    [0, 0.5],
  ];
  return [turned(pot, profile, [0, 0, 0]), ring(white, [0.33, 0.05], [0, 0.5, 0], QUARTER_TURN), ...row(9, frond)];
}

export function jar(colour: string, height: number): Part[] {
  return [
    drum(colour, 0.16, height, [0, 0, 0]),
    drum(caramel, 0.14, 0.07, [0, height - 0.01, 0]),
    ball(white, [0.09, 0.08, 0.03], [0, height / 2, 0.145]),
  ];
}
