import { BufferAttribute, BufferGeometry, type Color, DoubleSide, Mesh, MeshBasicMaterial } from 'three';
import { lerp } from '../../../kernel/maths.ts';
import type { Series } from '../../../kernel/reused-lists.ts';
import { distance, type Point } from '../../core/physics/shot.ts';
import { keepLinesLegible } from './legible-lines.ts';

const MOST_SEGMENTS = 1200;
/** The two triangles of a segment. */
const CORNERS = [
  { along: 0, side: -1 },
  { along: 1, side: -1 },
  { along: 1, side: 1 },
  { along: 0, side: -1 },
  { along: 1, side: 1 },
  { along: 0, side: 1 },
];
const RING_STEPS = 48;
/** Just clear of the cloth, in metres. */
const HEIGHT = 0.001;
const LEAST_SHARE_OF_PICTURE = 0.003;

export interface Pen {
  colour: Color;
  width: number;
  alpha: number;
}

/** Lines of real width that lie on the cloth: one draw call, and one buffer that is written over. */
export interface ChalkLines {
  object: Mesh;
  clear(): void;
  /** Stops `reach` metres along the path, fading as it goes. */
  path(points: Series<Point>, pen: Pen, reach?: number): void;
  ring(centre: Point, radius: number, pen: Pen): void;
}

export function createChalkLines(): ChalkLines {
  const positions = new BufferAttribute(new Float32Array(MOST_SEGMENTS * CORNERS.length * 3), 3);
  const colours = new BufferAttribute(new Float32Array(MOST_SEGMENTS * CORNERS.length * 4), 4);
  const acrosses = new BufferAttribute(new Float32Array(MOST_SEGMENTS * CORNERS.length * 2), 2);
  const geometry = new BufferGeometry()
    .setAttribute('position', positions)
    .setAttribute('color', colours)
    .setAttribute('across', acrosses);
  const material = new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
  });
  material.forceSinglePass = true;
  const object = new Mesh(geometry, keepLinesLegible(material, LEAST_SHARE_OF_PICTURE));
  object.frustumCulled = false;
  object.renderOrder = 1;
  const end: Point = { x: 0, y: 0 };
  let vertices = 0;

  /** A corner lies half a pen's width from the line's middle, the way that `heading` points. */
  function addCorner(x: number, y: number, heading: number, { colour, width, alpha }: Pen, strength: number): void {
    if (vertices === positions.count) return;
    const acrossX = (Math.cos(heading) * width) / 2;
    const acrossY = (Math.sin(heading) * width) / 2;
    positions.setXYZ(vertices, x + acrossX, y + acrossY, HEIGHT);
    acrosses.setXY(vertices, acrossX, acrossY);
    colours.setXYZW(vertices++, colour.r, colour.g, colour.b, alpha * strength);
    geometry.setDrawRange(0, vertices);
    positions.needsUpdate = true;
    acrosses.needsUpdate = true;
    colours.needsUpdate = true;
    object.visible = true;
  }

  function segment(from: Point, to: Point, pen: Pen, startStrength: number, endStrength: number): void {
    if (distance(from, to) === 0) return;
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    for (let corner = 0; corner < CORNERS.length; corner++) {
      const { along, side } = CORNERS[corner];
      const strength = lerp(startStrength, endStrength, along);
      addCorner(lerp(from.x, to.x, along), lerp(from.y, to.y, along), heading + (side * Math.PI) / 2, pen, strength);
    }
  }

  return {
    object,
    clear() {
      vertices = 0;
      object.visible = false;
    },
    path(points, pen, reach = Number.POSITIVE_INFINITY) {
      let travelled = 0;
      for (let index = 1; index < points.length && travelled < reach; index++) {
        const from = points.at(index - 1);
        const to = points.at(index);
        const span = distance(from, to);
        const part = Math.min(1, (reach - travelled) / span);
        end.x = lerp(from.x, to.x, part);
        end.y = lerp(from.y, to.y, part);
        segment(from, end, pen, 1 - travelled / reach, 1 - (travelled + span * part) / reach);
        travelled += span;
      }
    },
    ring({ x, y }, radius, pen) {
      for (let step = 0; step < RING_STEPS; step++) {
        for (let corner = 0; corner < CORNERS.length; corner++) {
          const { along, side } = CORNERS[corner];
          const angle = (2 * Math.PI * (step + along)) / RING_STEPS;
          const heading = side > 0 ? angle : angle + Math.PI;
          addCorner(x + radius * Math.cos(angle), y + radius * Math.sin(angle), heading, pen, 1);
        }
      }
    },
  };
}
