import { computed, type ReadonlySignal } from '@preact/signals';
import { type PerspectiveCamera, Plane, Raycaster, Vector2, Vector3 } from 'three';
import { damp } from '../../../kernel/maths.ts';
import { prefersReducedMotion } from '../../../shell/motion.ts';
import type { Club } from '../../client/club.ts';
import { FRAME } from '../../core/physics/geometry.ts';
import { CUE_BALL, cueBallOf, distance, findBall, type Point } from '../../core/physics/shot.ts';
import type { BarGames } from '../bar-games/bar-games.ts';
import type { Body } from '../player/body.ts';
import type { Showing } from '../showing.ts';
import { createBands } from './bands.ts';
import { createDirector, type DirectedView } from './director.ts';
import {
  behindCuePose,
  bentPose,
  createPose,
  facingCuePose,
  overheadPose,
  type Pose,
  standingPose,
  titlePose,
  widePose,
} from './poses.ts';
import { createRig } from './rig.ts';

export type View = DirectedView | 'title' | 'standing' | 'bent' | 'overhead' | 'barGame';

export interface Cameras {
  view(): View;
  orbit(round: number, up: number): void;
  /** The point of the cloth under a place on the picture, given as fractions from its top left. Each call reuses it. */
  clothUnder(across: number, down: number): Point | undefined;
  update(seconds: number): void;
}

export interface CamerasOptions {
  camera: PerspectiveCamera;
  club: Club;
  body: Body;
  showing: Showing;
  barGames: BarGames;
  size: ReadonlySignal<{ width: number; height: number }>;
}

const GLIDE_SECONDS: Record<View, number> = {
  title: 1.4,
  standing: 0.9,
  bent: 0.6,
  overhead: 0.7,
  barGame: 0.9,
  wide: 1.3,
  behindCue: 1.1,
  facingCue: 1.2,
};
const DEMONSTRATION_HOLD_SECONDS = 2.2;
const ZOOM_RATE = 9;
const CLOTH = new Plane(new Vector3(0, 1, 0), -FRAME.bedHeight);

const caster = new Raycaster();
const pointed = new Vector2();
const hit = new Vector3();

export function createCameras({ camera, club, body, showing, barGames, size }: CamerasOptions): Cameras {
  const rig = createRig(camera);
  const pose = createPose();
  const bands = createBands(club, size);
  let shown: View | undefined;
  let jumps = 0;
  let clock = 0;
  let zoom = 0;
  const glideAgain = (): void => {
    if (shown === 'wide') rig.glide(GLIDE_SECONDS.wide);
  };
  const director = createDirector({
    table: club.table,
    isTall: () => camera.aspect < 1,
    prefersReducedMotion,
    onMove: glideAgain,
  });
  club.replay.current.subscribe((replay) => replay && director.frameShot(replay.playback.shot.strike.aim));
  bands.overhead.subscribe(() => shown === 'overhead' && rig.glide(GLIDE_SECONDS.overhead));

  function view(): View {
    if (barGames.active.value) return 'barGame';
    if (club.replay.current.value) return club.replay.view.value;
    if (club.mode.value === 'menu') return 'title';
    if (club.mode.value === 'spectator') return director.view();
    if (body.isOverhead.value || body.stance.value === 'placing') return 'overhead';
    if (club.table.frame.value.winner) return 'wide';
    if (!body.isWatching.value) return body.stance.value === 'bent' ? 'bent' : 'standing';
    if (club.mode.value !== 'tutorial') return director.view();
    return (club.table.playback.value?.time.value ?? 0) < DEMONSTRATION_HOLD_SECONDS ? 'behindCue' : 'wide';
  }

  /** From the cue ball to the ball that the computer has named. */
  const span = computed(() => {
    const position = showing.position.value;
    const ball = findBall(position.balls, club.table.named.value ?? CUE_BALL);
    return ball ? distance(cueBallOf(position), ball) : 0;
  });

  const fill: Record<Exclude<View, 'barGame'>, () => void> = {
    title: () => titlePose(pose, clock, camera.aspect),
    standing: () => standingPose(pose, body.walker, camera.aspect),
    bent: () => bentPose(pose, showing.line(), body.headLift, zoom, camera.aspect),
    overhead: () => overheadPose(pose, showing.table.value, camera.aspect, bands.overhead.value),
    wide: () => widePose(pose, showing.table.value, director, camera.aspect, bands.wide.value),
    behindCue: () => behindCuePose(pose, showing.line(), camera.aspect),
    facingCue: () => facingCuePose(pose, showing.line(), span.value, showing.table.value, camera.aspect),
  };

  function poseOf(next: View): Pose {
    if (next === 'barGame') return barGames.pose;
    fill[next]();
    return pose;
  }

  return {
    view,
    orbit(round, up) {
      // A captured mouse is never quite still, and must not keep taking the camera from the director.
      if (!document.pointerLockElement) director.orbit(round, up);
    },
    clothUnder(across, down) {
      caster.setFromCamera(pointed.set(2 * across - 1, 1 - 2 * down), camera);
      return caster.ray.intersectPlane(CLOTH, hit) ? pointed.set(hit.x, -hit.z) : undefined;
    },
    update(seconds) {
      if (!prefersReducedMotion()) clock += seconds;
      zoom = damp(zoom, Number(body.isFine), ZOOM_RATE, seconds);
      director.update(seconds);
      const next = view();
      if (shown && (next !== shown || jumps !== body.jumps)) rig.glide(GLIDE_SECONDS[next]);
      shown = next;
      jumps = body.jumps;
      rig.follow(poseOf(next), seconds);
    },
  };
}
