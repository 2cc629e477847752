/** Everything chalked on the cloth to help the player: the predicted paths, a drill's target, the ball in hand. */
import { computed, type ReadonlySignal } from '@preact/signals';
import { AdditiveBlending, Color, Group, Mesh, MeshMatcapMaterial, SphereGeometry } from 'three';
import type { Club } from '../client/club.ts';
import { settings } from '../client/settings.ts';
import { type Frame, nominableBalls } from '../core/match/frame.ts';
import { ballWithinReach, canPlaceBall } from '../core/match/in-hand.ts';
import { createContactJudge } from '../core/match/sighting.ts';
import type { Circle } from '../core/physics/geometry.ts';
import { createGuide, type FirstContact } from '../core/physics/guide.ts';
import { findBall, type PlacedBall } from '../core/physics/shot.ts';
import { TABLES } from '../core/physics/tables.ts';
import type { Body } from './player/body.ts';
import { createGlassMatcap } from './room/textures/matcaps.ts';
import type { Showing } from './showing.ts';
import { createChalkLines, type Pen } from './table/chalk-lines.ts';
import { AIM_SETTLED } from './table/line-up.ts';

export interface AimGuide {
  object: Group;
  /** Draws again only if something has changed. */
  refresh(): void;
}

/** What to draw. It stays the same while the cue or a held ball moves. */
interface Marks {
  frame: Frame;
  /** Null where no paths are to be drawn. */
  isFair: ((contact: FirstContact) => boolean) | null;
  /** The ball to ring: the one nominated, or the one that a drill asks for. */
  ringed: PlacedBall | undefined;
  /** Where a drill wants the cue ball. */
  target: Circle | undefined;
  held: PlacedBall | null;
}

const COLOURS = {
  cue: new Color('#fff6e0'),
  object: new Color('#ffc94d'),
  after: new Color('#4fe3d4'),
  foul: new Color('#ff1f2d'),
};
/** How far the paths are shown after the contact, in metres. A match leaves more to the player's eye. */
const REACH = { match: { object: 0.7, cue: 0.5 }, practice: { object: 5, cue: 9 } };
const LINE_METRES = 0.003;
/** More than the path of a full-power shot has. */
const STOCK_OF_POINTS = 512;

function pen(colour: Color, alpha = 0.9): Pen {
  return { colour, width: LINE_METRES, alpha };
}

const PENS = {
  cue: pen(COLOURS.cue, 0.6),
  object: pen(COLOURS.object),
  after: pen(COLOURS.after),
  foul: { colour: COLOURS.foul, width: 1.5 * LINE_METRES, alpha: 1 },
};

function watchMarks({ table, tutorial, isPlaying, replay }: Club, body: Body, showing: Showing): ReadonlySignal<Marks> {
  const isLive = computed(() => isPlaying.value && !replay.current.value);
  const isAiming = computed(() => {
    const isOnLine = table.phase.value === 'lining' && table.linedUp.value >= AIM_SETTLED;
    return isLive.value && (body.isAiming.value || (tutorial.step.value !== null && isOnLine));
  });
  const mustNominate = computed(() => nominableBalls(table.frame.value).length > 0);
  const nominated = computed(() => (isAiming.value && mustNominate.value ? table.nominated() : null));
  return computed(() => {
    const step = tutorial.step.value;
    const frame = table.frame.value;
    const ringed = showing.playback.value ? null : (nominated.value ?? step?.drill?.pot ?? null);
    return {
      frame,
      isFair: isAiming.value && (step || settings.aimGuide.value) ? createContactJudge(frame, ringed) : null,
      ringed: ringed === null ? undefined : findBall(frame.balls, ringed),
      target: step?.drill?.target,
      held: isLive.value ? body.held.value : null,
    };
  });
}

export function createAimGuide(club: Club, body: Body, showing: Showing): AimGuide {
  const lines = createChalkLines();
  // The ghost ball is a bubble, clear in the middle, so that the ball behind it keeps its colour.
  const bubble = new MeshMatcapMaterial({
    matcap: createGlassMatcap(),
    transparent: true,
    depthWrite: false,
    blending: AdditiveBlending,
  });
  const ghost = new Mesh(new SphereGeometry(1, 32, 20), bubble);
  const wash = pen(COLOURS.after, 0.12);
  const predict = createGuide(STOCK_OF_POINTS);
  const wanted = watchMarks(club, body, showing);
  let drawn: Marks | undefined;
  let drawnMoves = 0;

  function drawPaths(frame: Frame, judge: NonNullable<Marks['isFair']>, radius: number): void {
    const { approach, contact, departure, objectPath, fate, cueBall } = predict(frame, club.table.cue.current());
    const isPractice = frame.game === 'practice';
    const isLost = isPractice && fate === 'lost';
    if (isPractice && fate === 'rests') lines.ring(cueBall, radius, PENS.after);
    if (!contact) {
      lines.path(approach, isLost ? PENS.foul : PENS.cue, REACH.practice.cue);
      return;
    }
    const reach = REACH[isPractice ? 'practice' : 'match'];
    const isFair = judge(contact);
    const cueAt = approach.last();
    lines.path(approach, isFair ? PENS.cue : PENS.foul);
    lines.ring(cueAt, radius, isFair ? PENS.cue : PENS.foul);
    lines.path(departure, isLost ? PENS.foul : PENS.after, reach.cue);
    lines.path(objectPath, isFair ? PENS.object : PENS.foul, reach.object);
    ghost.position.set(cueAt.x, cueAt.y, radius);
    ghost.scale.setScalar(radius);
    ghost.visible = true;
    bubble.color = isFair ? COLOURS.cue : COLOURS.foul;
  }

  function drawHeld(frame: Frame, held: PlacedBall, radius: number): void {
    const other = ballWithinReach(frame, held, held.id);
    if (other) lines.ring(other, 2 * radius, PENS.object);
    else lines.ring(held, 2 * radius, canPlaceBall(frame, held) ? PENS.after : PENS.foul);
  }

  function draw({ frame, isFair, ringed, target, held }: Marks): void {
    const radius = TABLES[frame.table].constants.ballRadius;
    lines.clear();
    ghost.visible = false;
    if (target) {
      // A ring as wide as it is round is a disc.
      wash.width = target.radius;
      lines.ring(target, target.radius / 2, wash);
      lines.ring(target, target.radius, PENS.after);
    }
    if (ringed) lines.ring(ringed, 1.6 * radius, PENS.object);
    if (isFair) drawPaths(frame, isFair, radius);
    if (held) drawHeld(frame, held, radius);
  }

  return {
    object: new Group().add(lines.object, ghost),
    refresh() {
      const moves = club.table.cue.moves.value + body.carries;
      if (wanted.value === drawn && moves === drawnMoves) return;
      drawn = wanted.value;
      drawnMoves = moves;
      draw(drawn);
    },
  };
}
