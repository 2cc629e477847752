// Power-ups, weapons and obstacles.
import {
  box,
  GOLD,
  INK,
  line,
  oval,
  pair,
  patch,
  RED,
  type Shape,
  STEEL,
  shade,
  shine,
  solid,
  spot,
  tube,
  WHITE,
  WOOD,
} from './shapes.ts';

const STONE = '#d5d0e3';
const IRON = '#55506e';

export function heart(): Shape[] {
  return [solid('M0 40C-72-8-28-58 0-22 28-58 72-8 0 40z', '#ff5470'), shine(-22, -18, 8, 5)];
}

export function shield(): Shape[] {
  return [
    solid('M0-43Q18-31 37-31 40 24 0 44-40 24-37-31-18-31 0-43z', STEEL),
    patch('M0-32Q14-24 28-22 28 18 0 34-28 18-28-22-14-24 0-32z', '#4f9df0'),
    patch('M0-32V34C-22 22-28 0-28-22-14-24 0-32z', WHITE, 0.3),
  ];
}

export function bolt(): Shape[] {
  return [solid('M14-45L-30 8H-4L-14 45 30-10H5z', GOLD), line('M2-21L-15 1', WHITE, 3)];
}

export function bomb(): Shape[] {
  return [
    ...tube('M10-20q4-18 20-14', '#e8c9a0', 3),
    oval(-3, 10, 33, 33, IRON),
    shine(-16, -4, 7, 9),
    solid('M33-47l4 8 9 1-6 7 2 9-9-4-8 4 2-9-6-7 8-1z', GOLD),
  ];
}

export function balloon(): Shape[] {
  return [
    line('M0 30q-9 7 0 11t0 9'),
    solid('M0 22l8 12H-8z', RED),
    solid('M0-47C44-47 42 10 0 25-42 10-44-47 0-47z', RED),
    shine(-15, -26, 6, 10),
  ];
}

export function magnet(): Shape[] {
  return [...tube('M-23-24V6a23 23 0 0 0 46 0v-30', RED, 17), ...pair(box(12.5, -40, 21, 20, 2, WHITE))];
}

export function flame(): Shape[] {
  return [
    solid('M2-46C8-22 34-14 34 12 34 52-34 52-34 12-34-2-26-10-20-20L-13-8Q-14-32 2-46z', '#ff7438'),
    patch('M0-4C6 8 18 12 18 24 18 44-18 44-18 24-18 12-4 10 0-4z', GOLD),
  ];
}

export function snowflake(): Shape[] {
  const arms = 'M0-39v78M-34-20l68 40M34-20l-68 40M-10-33L0-24l10-9M-10 33L0 24l10 9';
  return [...tube(arms, '#b8efff', 6), oval(0, 0, 10, 10, WHITE)];
}

export function sword(): Shape[] {
  return [
    solid('M-10 16V-32L0-47l10 15v48z', WHITE),
    shade('M0-44l9 13v46H0z'),
    box(-5, 20, 10, 24, 4, WOOD),
    box(-23, 13, 46, 11, 5, GOLD),
  ];
}

export function wing(): Shape[] {
  return [
    solid('M-38 30C-42-14-4-26 42-38Q44-18 26-10L35-6Q28 10 12 10L18 17Q-4 40-38 30z', WHITE),
    line('M-24 18Q-14-4 24-10M-12 16l22-6', '#8fc9f5', 3.4),
  ];
}

export function orb(): Shape[] {
  return [spot(0, 0, 49, 49, '#fff3a8', 0.35), oval(0, 0, 33, 33, '#ffdf5e'), spot(-4, -4, 20, 20, WHITE)];
}

export function arrow(): Shape[] {
  return [
    ...tube('M0-20v56', '#e8c9a0', 5),
    solid('M0-47l17 29h-34z', WHITE),
    ...pair(solid('M2 22l13 8v16L2 38z', RED)),
  ];
}

export function crown(): Shape[] {
  return [
    solid('M-34 30L-43-22-19-4 0-34 19-4 43-22 34 30z', GOLD),
    shade('M-34 19h68l-1 9h-66z'),
    oval(0, 7, 7, 8, RED),
  ];
}

export function crate(): Shape[] {
  return [
    box(-44, -44, 88, 88, 7, '#dba260'),
    box(-31, -31, 62, 62, 2, WOOD),
    solid('M-31 20L20-31h11v11L-20 31h-11z', '#dba260'),
    ...pair(spot(37, -37, 2.4, 2.4, INK), spot(37, 37, 2.4, 2.4, INK)),
  ];
}

export function spikes(): Shape[] {
  return [
    solid('M-45 38L-30-18-15 30 0-36 15 30 30-18 45 38z', STEEL),
    shade('M-30-14l14 50h-14zM0-32l14 68H0zM30-14l13 50H30z'),
    box(-47, 34, 94, 12, 4, RED),
  ];
}

export function castle(): Shape[] {
  return [
    line('M0-16v-31'),
    solid('M0-47l19 7-19 7z', GOLD),
    solid('M-26 42v-58h11v8h9v-8H6v8h9v-8h11v58z', STONE),
    ...pair(box(23, -14, 21, 56, 2, WHITE), solid('M19-13l14-26 15 26z', RED), spot(33, 4, 3, 6, INK)),
    solid('M-12 42V22a12 12 0 0 1 24 0v20z', WOOD),
  ];
}

export function tower(): Shape[] {
  return [
    solid('M-30 44l6-44h48l6 44z', STONE),
    line('M-26 22h52M-8 8v14M10 22v20', '#9c95b8'),
    solid('M-34 8v-22h14v8h12v-8H8v8h12v-8h14V8z', WHITE),
  ];
}

export function cannon(): Shape[] {
  return [
    oval(0, 12, 31, 31, WOOD),
    box(-15, -38, 30, 64, 14, IRON),
    box(-19, -44, 38, 13, 5, GOLD),
    shine(-6, -6, 3, 14),
  ];
}

export function saucer(): Shape[] {
  return [
    oval(0, 16, 20, 10, IRON),
    oval(0, 4, 47, 15, STEEL),
    shade('M-45 7q45 14 90 0c-14 15-76 15-90 0z'),
    spot(0, 9, 5, 4, GOLD),
    ...pair(spot(26, 6, 5, 4, RED)),
  ];
}
