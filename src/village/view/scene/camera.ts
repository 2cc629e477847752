import { clamp } from '../../../kernel/maths.ts';
import { prefersReducedMotion } from '../../../shell/motion.ts';
import type { Point } from '../art/shapes.tsx';
import { distance, HEART, LOWEST_WORKPLACE, WORLD } from './map.ts';

/** Framing never goes further out than keeps a cat easy to tap; the player can. */
const ZOOM = { framedLeast: 0.69, framedMost: 1.3, most: 1.8 };
/** World units kept clear round the buildings. */
const MARGIN = { side: 105, above: 150, below: 75 };

/** The share of the view's width that one pan moves. */
const PAN_SHARE = 0.85;

export interface Camera {
  /** Brings something into view and keeps it there while the view changes size. It remembers where the player was looking. */
  reveal(element: Element): void;
  /** Undoes `reveal`, unless the player has looked around since. */
  goBack(): void;
  zoomBy(factor: number): void;
  /** Moves most of a screen to the left (-1) or right (1), but no further than the sights go. */
  pan(direction: number): void;
  dispose(): void;
}

/**
 * Starts with `sights` as large as they fit. The browser scrolls the village; this adds dragging with a mouse, and
 * zooming by wheel or pinch. It marks the view `data-more-left` or `data-more-right` while a sight is past that edge.
 */
export function createCamera(view: HTMLElement, sights: readonly Point[]): Camera {
  const listening = new AbortController();
  const { signal } = listening;
  const [xs, ys] = [sights.map(({ x }) => x), sights.map(({ y }) => y)];
  const [west, east] = [Math.min(...xs), Math.max(...xs)];
  const [left, right] = [west - MARGIN.side, east + MARGIN.side];
  let zoom = 1;
  let pinch = 0;
  let isFramed = false;
  let leftAt: ScrollToOptions | undefined;
  let revealed: Element | undefined;
  const behavior = (): ScrollBehavior => (prefersReducedMotion() ? 'instant' : 'smooth');

  function middle(): Point {
    return { x: view.clientWidth / 2, y: view.clientHeight / 2 };
  }

  function markEdges(): void {
    view.toggleAttribute('data-more-left', west * zoom < view.scrollLeft);
    view.toggleAttribute('data-more-right', east * zoom > view.scrollLeft + view.clientWidth);
  }

  /** Puts a point of the world at a point of the view. */
  function show(world: Point, at: Point, wanted: number): void {
    const covering = Math.max(view.clientWidth / WORLD.width, view.clientHeight / WORLD.height);
    zoom = Math.max(covering, Math.min(ZOOM.most, wanted));
    view.style.setProperty('--zoom', String(zoom));
    view.scrollTo(world.x * zoom - at.x, world.y * zoom - at.y);
    markEdges();
  }

  function scaleBy(factor: number, at: Point): void {
    show({ x: (view.scrollLeft + at.x) / zoom, y: (view.scrollTop + at.y) / zoom }, at, zoom * factor);
  }

  /** Once the player looks around, the camera neither follows nor goes back. */
  function letGo(): void {
    leftAt = undefined;
    revealed = undefined;
  }

  function zoomBy(factor: number, at = middle()): void {
    letGo();
    scaleBy(factor, at);
  }

  function pan(direction: number): void {
    letGo();
    const wanted = view.scrollLeft + direction * view.clientWidth * PAN_SHARE;
    const stop = direction < 0 ? Math.max(wanted, left * zoom) : Math.min(wanted, right * zoom - view.clientWidth);
    view.scrollTo({ left: stop, behavior: behavior() });
  }

  function frame(): void {
    const [top, bottom] = [Math.min(...ys) - MARGIN.above, Math.max(...ys) + MARGIN.below];
    // The stylesheet says how much of the view its note and menu cover.
    const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(view);
    const [above, below] = [scrollPaddingTop, scrollPaddingBottom].map(Number.parseFloat);
    const height = view.clientHeight - above - below;
    const fit = Math.min(view.clientWidth / (right - left), height / (bottom - top));
    const framed = clamp(fit, ZOOM.framedLeast, ZOOM.framedMost);
    const fitsAcross = (right - left) * framed <= view.clientWidth + 1;
    // The houses ask nothing of the player, so they give way if that brings every workplace into view.
    const fitsDown = (bottom - top) * framed <= height + 1;
    const workBottom = Math.min(bottom, LOWEST_WORKPLACE + MARGIN.below);
    const lowest = !fitsDown && (workBottom - top) * framed <= view.clientHeight - above ? workBottom : bottom;
    const centre = { x: fitsAcross ? (left + right) / 2 : HEART.x, y: (top + lowest) / 2 };
    show(centre, { x: middle().x, y: above + height / 2 }, framed);
  }

  function reveal(element: Element): void {
    leftAt ??= { left: view.scrollLeft, top: view.scrollTop };
    revealed = element;
    element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: behavior() });
  }

  function goBack(): void {
    if (leftAt) view.scrollTo({ ...leftAt, behavior: behavior() });
    letGo();
  }

  /** The first framing waits for this too, since inside a dialog the view has no size until it opens. */
  function onResize(): void {
    if (isFramed) scaleBy(1, middle());
    else frame();
    isFramed = view.clientWidth > 0;
    if (revealed) reveal(revealed);
  }

  function onWheel(event: WheelEvent): void {
    letGo();
    if (!event.ctrlKey) return;
    event.preventDefault();
    const { left, top } = view.getBoundingClientRect();
    zoomBy(Math.exp(-clamp(event.deltaY, -30, 30) / 120), { x: event.clientX - left, y: event.clientY - top });
  }

  function onTouch({ touches, type }: TouchEvent): void {
    if (type === 'touchmove') letGo();
    const fingers = Array.from(touches, ({ clientX, clientY }) => ({ x: clientX, y: clientY }));
    const spread = fingers.length === 2 ? distance(fingers[0], fingers[1]) : 0;
    if (spread > 0 && pinch > 0) zoomBy(spread / pinch);
    pinch = spread;
  }

  function onPress(event: PointerEvent): void {
    const isOnGround = event.target instanceof Element && !event.target.closest('button:enabled');
    if (event.pointerType === 'mouse' && isOnGround) view.setPointerCapture(event.pointerId);
  }

  function onDrag(event: PointerEvent): void {
    if (!view.hasPointerCapture(event.pointerId)) return;
    letGo();
    view.scrollBy(-event.movementX, -event.movementY);
  }

  view.addEventListener('scroll', markEdges, { signal });
  view.addEventListener('wheel', onWheel, { signal, passive: false });
  view.addEventListener('touchstart', onTouch, { signal, passive: true });
  view.addEventListener('touchmove', onTouch, { signal, passive: true });
  view.addEventListener('pointerdown', onPress, { signal });
  view.addEventListener('pointermove', onDrag, { signal });
  const sizes = new ResizeObserver(onResize);
  sizes.observe(view);
  return {
    reveal,
    goBack,
    zoomBy,
    pan,
    dispose() {
      listening.abort();
      sizes.disconnect();
    },
  };
}
