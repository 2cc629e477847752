import { Vector3 } from 'three';
import type { Layout } from './camera.ts';
import { COUNTER_TOP } from './furniture.ts';

/** Where the mug and the customer meet. */
export interface Handover {
  /** Where the mug leaves the counter. */
  edge: Vector3;
  /** Where the customer stands to catch it, clear of the queue. */
  stand: Vector3;
  /** The way they walk off: -1 is to the left. */
  exit: number;
}

/** The mug slides along the counter, then drops from its edge. */
export const SLIDE_SECONDS = 0.36;
export const DROP_SECONDS = 0.14;
export const HANDOVER_SECONDS = SLIDE_SECONDS + DROP_SECONDS;

/** The mug in a customer's paws: its place from their feet, and its size against the one on the counter. */
export const CARRIED = { at: new Vector3(-0.44, 0.24, 0.34), scale: 0.52 };

const AT_FRONT: Handover = { edge: new Vector3(-0.35, COUNTER_TOP, 1.5), stand: new Vector3(0.32, 0, 1.95), exit: -1 };
const AT_CORNER: Handover = { edge: new Vector3(2.0, COUNTER_TOP, 1.45), stand: new Vector3(2.85, 0, 1.8), exit: 1 };

export function handoverFor(layout: Layout): Handover {
  return layout === 'tall' ? AT_FRONT : AT_CORNER;
}
