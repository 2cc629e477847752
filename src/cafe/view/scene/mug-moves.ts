import { type Object3D, Vector3 } from 'three';
import { lerp, smoothstep } from '../../../kernel/maths.ts';
import { TRAY_AT } from './coffee-machine.ts';
import { STACK, STACK_AT } from './furniture.ts';
import { CARRIED, DROP_SECONDS, type Handover, SLIDE_SECONDS } from './handover.ts';

const FETCH = { seconds: 0.2, lift: 0.25, swingOut: 0.3 };
/** In radians. On the counter the handle points back at the panda. */
const HANDLE_TURN = 0.65;
const TIP = 0.3;
const STACK_TOP = new Vector3(...STACK_AT).setY(STACK_AT[1] + STACK.height);
const paws = new Vector3();

/** Poses a mug `age` seconds after the panda took it off the stack. It swings out round the machine to the tray. */
export function poseFetched(mug: Object3D, age: number): void {
  const share = smoothstep(age / FETCH.seconds);
  const arc = Math.sin(share * Math.PI);
  mug.position.lerpVectors(STACK_TOP, TRAY_AT, share);
  mug.position.y += arc * FETCH.lift;
  mug.position.z += arc * FETCH.swingOut;
  mug.rotation.set(0, HANDLE_TURN, 0);
  mug.scale.setScalar(lerp(STACK.scale, 1, share));
}

/** Poses a mug `age` seconds after it was served. It slides to the counter's edge and drops into the customer's paws. */
export function poseServed(mug: Object3D, age: number, { edge, stand }: Handover): void {
  const slid = smoothstep(age / SLIDE_SECONDS);
  const dropped = Math.max(0, age - SLIDE_SECONDS) / DROP_SECONDS;
  paws.copy(stand).add(CARRIED.at);
  mug.position.lerpVectors(TRAY_AT, edge, slid).lerp(paws, dropped);
  if (dropped > 0) mug.position.y = lerp(edge.y, paws.y, dropped ** 2);
  mug.rotation.set(Math.sin(dropped * Math.PI) * TIP, HANDLE_TURN * (1 - dropped), 0);
  mug.scale.setScalar(lerp(1, CARRIED.scale, dropped));
}
