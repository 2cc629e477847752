/** Controls that follow a signal without being rendered, for what moves on every frame. */
import { effect, type ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Runs an element's `--filled` from 0% to 100% as a signal goes from `min` to `max`. Setting the time of a held
 * animation builds no string.
 */
export function useFilled<Kind extends HTMLElement = HTMLDivElement>(
  level: ReadonlySignal<number>,
  min: number,
  max: number,
): RefObject<Kind | null> {
  const element = useRef<Kind>(null);
  useLayoutEffect(() => {
    const animation = element.current?.animate({ '--filled': ['0%', '100%'] }, { duration: max - min, fill: 'both' });
    if (!animation) return;
    animation.playbackRate = 0;
    const stopFollowing = effect(() => {
      animation.currentTime = level.value - min;
    });
    return () => {
      stopFollowing();
      animation.cancel();
    };
  }, [level, min, max]);
  return element;
}

/** Keeps a range input's thumb at a signal's value. */
export function useThumb(level: ReadonlySignal<number>): RefObject<HTMLInputElement | null> {
  const slider = useRef<HTMLInputElement>(null);
  useLayoutEffect(
    () =>
      effect(() => {
        if (slider.current) slider.current.valueAsNumber = level.value;
      }),
    [level],
  );
  return slider;
}
