import { MathUtils, PerspectiveCamera } from 'three';

export type Layout = 'tall' | 'wide' | 'sideways';

/** Dips are degrees below the horizon, seen from the camera. */
interface Framing {
  /** CSS pixels that the HUD covers above and below the panda. */
  hud: { top: number; bottom: number };
  /** Half of what must stay in view, as tangents. */
  halfWidth: number;
  halfHeight: number;
  /** The lowest thing that must clear the buttons: a customer's face, or the counter's sign. */
  lowestDip: number;
  /** Where the camera looks, when the HUD leaves room. */
  dip: number;
}

const FRAMINGS: Record<Layout, Framing> = {
  tall: { hud: { top: 192, bottom: 100 }, halfWidth: 0.305, halfHeight: 0.52, lowestDip: 42, dip: 25.7 },
  wide: { hud: { top: 192, bottom: 110 }, halfWidth: 0.69, halfHeight: 0.385, lowestDip: 38, dip: 23.4 },
  sideways: { hud: { top: 82, bottom: 76 }, halfWidth: 0.69, halfHeight: 0.35, lowestDip: 38, dip: 27.5 },
};
const PANDA_EARS_DIP = 13.4;
const TALL_BELOW_ASPECT = 1.15;
/** As in sideways.css, which puts the whole HUD in one row on such a screen. */
const SIDEWAYS_MAX_HEIGHT = 520;
/** However small the window, the cafe gets this share of its height. */
const LEAST_FREE_SHARE = 0.3;

export function layoutFor(width: number, height: number): Layout {
  if (height <= SIDEWAYS_MAX_HEIGHT && width > height) return 'sideways';
  return width / height < TALL_BELOW_ASPECT ? 'tall' : 'wide';
}

export function createCamera(): PerspectiveCamera {
  const camera = new PerspectiveCamera(45, 1, 1, 60);
  camera.position.set(0, 5.5, 8.2);
  return camera;
}

/** The camera never moves. It zooms and tilts so that the panda and the counter fit between the order and the buttons. */
export function fitCamera(camera: PerspectiveCamera, width: number, height: number): void {
  const { degToRad, radToDeg } = MathUtils;
  const { hud, halfWidth, halfHeight, lowestDip, dip } = FRAMINGS[layoutFor(width, height)];
  const freePixels = Math.max(height - hud.top - hud.bottom, height * LEAST_FREE_SHARE);
  const halfSubject = Math.tan(degToRad(lowestDip - PANDA_EARS_DIP) / 2);
  const focalPixels = Math.min(width / halfWidth, height / halfHeight, freePixels / halfSubject) / 2;
  const dipWithEarsClear = PANDA_EARS_DIP + radToDeg(Math.atan((height / 2 - hud.top) / focalPixels));
  camera.rotation.x = -degToRad(Math.min(dip, dipWithEarsClear));
  Object.assign(camera, { aspect: width / height, fov: radToDeg(2 * Math.atan(height / 2 / focalPixels)) });
  camera.updateProjectionMatrix();
}
