/** What frames put on the heap, as V8's heap profiler sees it when it is told to miss nothing. */
import type { CDPSession } from 'playwright-core';
import type { Guest } from './club.support.ts';

export interface Allocation {
  /** The files behind each object, array, closure or string that the club makes, or has a library make. */
  makers: string[];
  /** The club's own. V8 boxes a fraction to pass it between functions that it has not merged. */
  boxedNumberBytes: number;
  /** What three's renderer, Rapier's step and the signals use for their own work. */
  libraryBytes: number;
}

/** What the player does before a frame. Its handlers count as part of the frame. */
export type Input = () => Promise<unknown>;

interface Caller {
  id: number;
  callFrame: { url: string; functionName: string };
  children: Caller[];
}

interface Call {
  file: string;
  name: string;
}

const THREES_OWN_WORK = /\b(render|setRenderTarget|updateMatrixWorld)$/;
const BOXED_NUMBER_BYTES = 12;
/** V8 compiles something in about half of the first 25 frames that run new code. */
const FRAMES = { warmUp: 12, measured: 30 };
/** Short, so that few frames hold a sound or a changing figure, and none outlasts what it measures. */
const FRAME_SECONDS = 1 / 240;
const EVERYTHING = {
  samplingInterval: 1,
  includeObjectsCollectedByMajorGC: true,
  includeObjectsCollectedByMinorGC: true,
};

/** For each caller, the calls into the site's files that led to it, outermost first. */
function* stacks({ id, callFrame, children }: Caller, above: Call[] = []): Generator<[id: number, stack: Call[]]> {
  const [, file] = callFrame.url.split('/build/');
  const stack = file ? [...above, { file, name: callFrame.functionName }] : above;
  yield [id, stack];
  for (const child of children) yield* stacks(child, stack);
}

function isLibrarysOwn(stack: Call[]): boolean {
  const innermost = stack[stack.length - 1].file;
  if (!innermost.startsWith('vendor/three'))
    return ['vendor/rapier.js', 'vendor/preact-signals.js'].includes(innermost);
  // The club's caller is no guide: V8 leaves a function out of the stack once it has merged it into another.
  return stack.some(({ file, name }) => file.startsWith('vendor/three') && THREES_OWN_WORK.test(name));
}

function playFrames(guest: Guest, count: number, seconds: number): Promise<void> {
  return guest.read(`for (let frame = 0; frame < ${count}; frame++) {
    NORI_STEPPER.step(${seconds}, 1);
    NORI_STEPPER.render();
  }`);
}

async function nextFrame(guest: Guest, inspector: CDPSession, seconds: number, input?: Input): Promise<Allocation> {
  await inspector.send('HeapProfiler.startSampling', EVERYTHING);
  await input?.();
  await playFrames(guest, 1, seconds);
  const { profile } = await inspector.send('HeapProfiler.stopSampling');
  const stackOf = new Map(stacks(profile.head));
  const frame: Allocation = { makers: [], boxedNumberBytes: 0, libraryBytes: 0 };
  for (const { nodeId, size } of profile.samples) {
    const stack = stackOf.get(nodeId);
    if (!stack?.length) continue;
    if (isLibrarysOwn(stack)) frame.libraryBytes += size;
    else if (size === BOXED_NUMBER_BYTES) frame.boxedNumberBytes += size;
    else frame.makers.push([...new Set(stack.map(({ file }) => file))].join(' > '));
  }
  return frame;
}

/**
 * Of the next few frames, the one that makes fewest objects: what is left in it is made by every frame. The others may
 * hold an event, such as a sound, a figure that changes, or V8 compiling a function.
 */
export async function quietestFrame(guest: Guest, input?: Input): Promise<Allocation> {
  const inspector = await guest.page.context().newCDPSession(guest.page);
  await playFrames(guest, FRAMES.warmUp, FRAME_SECONDS);
  let quietest = await nextFrame(guest, inspector, FRAME_SECONDS, input);
  for (let frame = 1; frame < FRAMES.measured && quietest.makers.length > 0; frame++) {
    const next = await nextFrame(guest, inspector, FRAME_SECONDS, input);
    if (next.makers.length < quietest.makers.length) quietest = next;
  }
  await inspector.detach();
  return quietest;
}

/** Each of the next frames at 60 a second, events and all. */
export async function everyFrame(guest: Guest, count: number): Promise<Allocation[]> {
  const inspector = await guest.page.context().newCDPSession(guest.page);
  const frames: Allocation[] = [];
  while (frames.length < count) frames.push(await nextFrame(guest, inspector, 1 / 60));
  await inspector.detach();
  return frames;
}
