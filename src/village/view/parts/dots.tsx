import type { JSX } from 'preact';

/** The dots of a `.slots` row, filled from the left. */
export function Dots({ filled, count }: { filled: number; count: number }): JSX.Element {
  const places = Array.from({ length: count }, (_, place) => place);
  return (
    <>
      {places.map((place) => (
        <i key={place} data-taken={place < filled || undefined} />
      ))}
    </>
  );
}
