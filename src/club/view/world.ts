/** Everything that is drawn. The world only reads the game: no result depends on it. */
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { Light, type PerspectiveCamera, type Scene, type WebGLRenderer } from 'three';
import { prefersReducedMotion } from '../../shell/motion.ts';
import { watchSize } from '../../stage/renderer.ts';
import type { RealAssets } from '../client/assets/real-assets.ts';
import type { Club } from '../client/club.ts';
import { recoverFromLostContext } from '../client/unattended.ts';
import type { BarGames } from './bar-games/bar-games.ts';
import { type Cameras, createCameras } from './cameras/cameras.ts';
import { createDrillMap } from './cameras/drill-map.ts';
import type { Inset } from './cameras/inset.ts';
import { createPocketCamera } from './cameras/pocket-camera.ts';
import { isAtLamp } from './cameras/rig.ts';
import { createPicture } from './picture.ts';
import type { Body } from './player/body.ts';
import { createRoom } from './room/room.ts';
import { createShowing } from './showing.ts';
import { CLOSE_UP_LAYER } from './table/layers.ts';
import { createTableScene } from './table-scene.ts';
import { createTiers } from './tiers.ts';

export interface World {
  cameras: Cameras;
  inset: ReadonlySignal<Inset | null>;
  update(seconds: number): void;
  render(): void;
}

export interface WorldOptions {
  renderer: WebGLRenderer;
  scene: Scene;
  camera: PerspectiveCamera;
  club: Club;
  body: Body;
  assets: RealAssets;
  barGames: BarGames;
}

export function createWorld({ renderer, scene, camera, club, body, assets, barGames }: WorldOptions): World {
  const size = signal({ width: 1, height: 1 });
  const showing = createShowing(club);
  const tiers = createTiers(club.launch.isTouch);
  const picture = createPicture(renderer, scene);
  const room = createRoom({ renderer, scene, lite: club.launch.isTouch, reducedMotion: prefersReducedMotion() });
  const table = createTableScene(club, body, showing);
  const cameras = createCameras({ camera, club, body, showing, barGames, size });
  const isAway = computed(() => club.mode.value === 'menu' || barGames.active.value !== null);
  const pocketCamera = createPocketCamera(showing, size);
  const drillMap = createDrillMap(club, body, size);
  const inset = computed(() => (isAway.value ? null : (pocketCamera.value ?? drillMap.value)));
  let hasReflections = false;

  scene.add(table.object);
  scene.traverse((object) => object instanceof Light && object.layers.enable(CLOSE_UP_LAYER));
  watchSize(renderer.domElement, (width, height) => {
    camera.aspect = width / height;
    size.value = { width, height };
  });
  effect(() => {
    picture.configure(tiers.tier.value, size.value.width, size.value.height);
    room.setShadowSize(tiers.tier.value.shadowPixels);
  });
  showing.table.subscribe(({ length, width }) => room.fitLamp(length, width));
  assets.hdri.subscribe(room.setHdri);
  assets.diorama.subscribe(room.setDiorama);
  assets.walnut.subscribe(table.materials.setWalnut);
  recoverFromLostContext(renderer.domElement, () => {
    hasReflections = false;
  });
  cameras.update(0);

  return {
    cameras,
    inset,
    update(seconds) {
      tiers.sample(seconds);
      room.update(seconds);
      cameras.update(seconds);
    },
    render() {
      table.refresh();
      if (!hasReflections) {
        renderer.shadowMap.needsUpdate = true;
        room.captureReflections();
        hasReflections = true;
      }
      room.setLampVisible(!isAtLamp(camera));
      picture.draw(camera, inset.value);
    },
  };
}
