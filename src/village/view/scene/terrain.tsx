import { type JSX, render } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Village } from '../../core/state.ts';
import { Ground } from './ground.tsx';
import { decoratedSpots, openSites } from './lots.ts';
import { WORLD } from './map.ts';

function imageAddressOf(drawing: JSX.Element): string {
  const holder = document.createDocumentFragment();
  render(drawing, holder);
  return `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(holder))}`;
}

/**
 * The forest draws back as the village grows, and is drawn again only then. It is an image because, in the page, its
 * thousands of shapes would be restyled whenever a panel opens.
 */
export function Terrain({ village }: { village: Village }): JSX.Element {
  const image = useRef<HTMLImageElement>(null);
  const outline = JSON.stringify([openSites(village), decoratedSpots(village)]);
  useLayoutEffect(() => {
    if (image.current) image.current.src = imageAddressOf(<Ground village={village} />);
  }, [outline]);
  return <img ref={image} class="terrain" alt="" width={WORLD.width} height={WORLD.height} />;
}
