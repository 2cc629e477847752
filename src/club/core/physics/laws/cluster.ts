/**
 * Three or more balls that all but touch, as in a rack. The blow crosses them in less time than one contact lasts, so
 * pair-by-pair impulses give the wrong spread. Here positions are frozen and Hertz's contact forces are marched in time.
 */
import { List, Pool, type Series } from '../../../../kernel/reused-lists.ts';
import type { Constants } from '../constants.ts';
import { type Ball, createBall } from './ball.ts';
import { beginContact, type Contact, closingSpeed, collide, createContact, pushApart } from './ball-impact.ts';

const CLUSTER_GAP = 0.001;
const STEP_SECONDS = 3e-6;
/** 12 ms: many times the longest that a real blow takes to cross a rack. */
const MOST_STEPS = 4000;
/** Below this closing speed (m/s) a ball is leaning on its neighbours, and pair impulses serve as well. */
const LEAST_BLOW = 0.02;

/** A full rack has 30 contacts. */
const contacts = new Pool(createContact, 40);
const members = new List<Ball>();
const pressed = new List<Contact>();
const touches = new List<Contact>();
const firstBefore = createBall({ id: 0, x: 0, y: 0 });
const secondBefore = createBall({ id: 0, x: 0, y: 0 });

function areClose(first: Ball, second: Ball, reach: number): boolean {
  const dx = second.x - first.x;
  const dy = second.y - first.y;
  return dx * dx + dy * dy < reach * reach && second.phase !== 'gone';
}

/** Adds every near contact that the blow could travel through. */
function gatherContacts(blow: Contact, balls: readonly Ball[], radius: number): void {
  const reach = 2 * radius + CLUSTER_GAP;
  members.clear();
  members.push(blow.first);
  members.push(blow.second);
  for (let index = 0; index < members.length; index++) {
    const member = members.at(index);
    for (let next = 0; next < balls.length; next++) {
      const other = balls[next];
      if (!areClose(member, other, reach)) continue;
      const place = members.indexOf(other);
      if (place === -1) members.push(other);
      if (place === -1 || place > Math.max(index, 1)) beginContact(contacts.add(), member, other, radius);
    }
  }
}

function touch(contact: Contact, speed: number): void {
  contact.speed = speed;
  touches.push(contact);
}

function march(constants: Constants): void {
  const loading = (constants.ballStiffness * STEP_SECONDS) / constants.ballMass;
  const unloading = loading * constants.ballRestitution * constants.ballRestitution;
  touches.clear();
  for (let step = 0; step < MOST_STEPS; step++) {
    // Every force is found before any is applied, so that a symmetric rack breaks symmetrically.
    pressed.clear();
    for (let index = 0; index < contacts.length; index++) {
      const contact = contacts.at(index);
      const closing = closingSpeed(contact);
      contact.overlap += closing * STEP_SECONDS;
      if (contact.overlap <= 0) continue;
      if (Number.isNaN(contact.friction)) touch(contact, closing);
      contact.impulse = (closing > 0 ? loading : unloading) * contact.overlap * Math.sqrt(contact.overlap);
      pressed.push(contact);
    }
    if (pressed.length === 0) return;
    for (let index = 0; index < pressed.length; index++) pushApart(pressed.at(index), constants);
  }
}

/**
 * Resolves the impact of two touching balls, with any others it reaches. Returns every contact made, in the order in
 * which they began; the next impact writes over them.
 */
export function resolveImpact(
  first: Ball,
  second: Ball,
  balls: readonly Ball[],
  constants: Constants,
): Series<Contact> {
  contacts.clear();
  const blow = beginContact(contacts.add(), first, second, constants.ballRadius);
  const speed = closingSpeed(blow);
  if (speed > LEAST_BLOW) gatherContacts(blow, balls, constants.ballRadius);
  if (contacts.length > 1) {
    Object.assign(firstBefore, first);
    Object.assign(secondBefore, second);
    blow.overlap = 0;
    march(constants);
    if (touches.length > 1) return touches;
    // The blow reached no neighbour, so the exact law for a pair applies after all.
    Object.assign(first, firstBefore);
    Object.assign(second, secondBefore);
  }
  collide(blow, constants);
  touches.clear();
  touch(blow, speed);
  return touches;
}
