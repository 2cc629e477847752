import { type Object3D, Quaternion, Vector3 } from 'three';
import { clamp, lerp } from '../../../kernel/maths.ts';
import { ARM_LENGTH } from './panda-model.ts';

const HANGING = new Vector3(0, -1, 0);
/** A toy's arm may stretch, but only so far. */
const MOST_STRETCH = 2.45;

const toTarget = new Vector3();
const aimed = new Quaternion();

/** Turns and stretches an arm from its pose towards a point of the room. At `share` 1 the paw is on it. */
export function reachFor(arm: Object3D, body: Object3D, target: Vector3, share: number): void {
  body.worldToLocal(toTarget.copy(target)).sub(arm.position);
  arm.scale.y = lerp(1, clamp(toTarget.length() / ARM_LENGTH, 1, MOST_STRETCH), share);
  arm.quaternion.slerp(aimed.setFromUnitVectors(HANGING, toTarget.normalize()), share);
}
