import { InstancedMesh, MeshBasicMaterial, Object3D, PlaneGeometry, type Texture, type Vector3 } from 'three';
import { PALETTE } from './palette.ts';
import { fuse, heart, MATTE } from './parts.ts';

const PUFFS = 18;
const HEARTS = 7;
const BURST_SECONDS = 0.8;
/** Reused for every instance's matrix, so that frames allocate nothing. */
const pose = new Object3D();

function setInstance(mesh: InstancedMesh, index: number, scale: number): void {
  pose.scale.setScalar(scale);
  pose.updateMatrix();
  mesh.setMatrixAt(index, pose.matrix);
  mesh.instanceMatrix.needsUpdate = true;
}

export interface Steam {
  object: InstancedMesh;
  /** `strength` runs from 0 to 1. */
  update(time: number, strength: number): void;
}

export function createSteam(puffMap: Texture): Steam {
  const material = new MeshBasicMaterial({
    map: puffMap,
    transparent: true,
    depthWrite: false,
    toneMapped: false,
  });
  const object = new InstancedMesh(new PlaneGeometry(0.3, 0.46), material, PUFFS);
  object.frustumCulled = false;
  return {
    object,
    update(time, strength) {
      object.visible = strength > 0.02;
      for (let puff = 0; puff < PUFFS; puff++) {
        const age = (time * 0.7 + puff / PUFFS) % 1;
        pose.position.set(((puff % 3) - 1) * 0.18 + Math.sin(age * 7 + (puff % 3)) * 0.06, age * 0.7, 0);
        setInstance(object, puff, Math.sin(age * Math.PI) * strength);
      }
    },
  };
}

export interface Hearts {
  object: InstancedMesh;
  burst(at: Vector3, delaySeconds: number): void;
  update(seconds: number): void;
}

export function createHearts(): Hearts {
  const object = new InstancedMesh(fuse(heart(PALETTE.berry, 0.19, [0, 0, 0])).geometry, MATTE, HEARTS);
  object.frustumCulled = false;
  let age = 1;
  return {
    object,
    burst(at, delaySeconds) {
      object.position.copy(at).y += 1.55;
      age = -delaySeconds / BURST_SECONDS;
    },
    update(seconds) {
      age += seconds / BURST_SECONDS;
      object.visible = age >= 0 && age < 1;
      if (!object.visible) return;
      const reach = 1 - (1 - age) ** 3;
      for (let index = 0; index < HEARTS; index++) {
        const angle = (index / (HEARTS - 1)) * Math.PI;
        const distance = reach * (index % 2 ? 0.7 : 1.05);
        pose.position.set(Math.cos(angle) * distance, Math.sin(angle) * distance, 0.3);
        setInstance(object, index, Math.sin(Math.sqrt(age) * Math.PI));
      }
    },
  };
}
