import { effect, type ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Runs an element's `--filled` from 0% to 100% as a signal goes from `min` to `max`. It is for what moves on every
 * frame: setting the time of a held animation renders nothing and builds no string.
 */
export function useFilled(level: ReadonlySignal<number>, min: number, max: number): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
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
