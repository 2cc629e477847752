/** How far the HUD reaches into the picture, in CSS pixels. That depends on the language and on what is being asked. */
import { type Signal, signal } from '@preact/signals';
import type { RefCallback } from 'preact';

interface Cover {
  /** 0 while the element is away. */
  pixels: Signal<number>;
  ref: RefCallback<HTMLElement>;
}

function coverFrom(edge: 'top' | 'bottom'): Cover {
  const pixels = signal(0);
  const observer = new ResizeObserver(([{ target }]) => {
    const { top, bottom } = target.getBoundingClientRect();
    pixels.value = edge === 'top' ? bottom : innerHeight - top;
  });
  return {
    pixels,
    ref(element) {
      observer.disconnect();
      if (element) observer.observe(element);
      else pixels.value = 0;
    },
  };
}

export const covers = { board: coverFrom('top'), lesson: coverFrom('top'), dock: coverFrom('bottom') };
