import { CylinderGeometry, Mesh, MeshStandardMaterial, type Vector3 } from 'three';

/** Liquid falling from a spout. */
export interface Stream {
  object: Mesh;
  start(colour: string): void;
  isRunning(): boolean;
  /** It stops early once there is no drink to fill. */
  update(seconds: number, filling: boolean, liveliness: number): void;
}

export interface StreamShape {
  spout: Vector3;
  length: number;
  /** From the start to the last drop. */
  seconds: number;
  /** The part of that time before the first drop. */
  delaySeconds: number;
}

export function createStream(shape: StreamShape): Stream {
  const object = new Mesh(
    new CylinderGeometry(0.045, 0.06, shape.length, 10).translate(0, -shape.length / 2, 0),
    new MeshStandardMaterial({ roughness: 0.3 }),
  );
  object.position.copy(shape.spout);
  let age = shape.seconds;

  return {
    object,
    start(colour) {
      object.material.color.set(colour);
      age = 0;
    },
    isRunning: () => age < shape.seconds,
    update(seconds, filling, liveliness) {
      age = filling ? age + seconds : shape.seconds;
      object.visible = age > shape.delaySeconds && age < shape.seconds;
      const thickness = liveliness ? Math.min(1, (shape.seconds - age) * 10) : 1;
      object.scale.set(thickness, liveliness ? Math.min(1, age * 10) : 1, thickness);
    },
  };
}
