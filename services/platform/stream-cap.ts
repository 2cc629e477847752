import type { EventStream } from './streams.ts';

/** Caps the streams that one player or address holds open in this process. */
export interface StreamCap {
  isReached(key: string): boolean;
  /** Counts the stream until it closes. */
  count(key: string, stream: EventStream): void;
}

export function createStreamCap(most: number): StreamCap {
  const openByKey = new Map<string, number>();

  function change(key: string, by: number): void {
    const open = (openByKey.get(key) ?? 0) + by;
    if (open > 0) openByKey.set(key, open);
    else openByKey.delete(key);
  }

  return {
    isReached: (key) => (openByKey.get(key) ?? 0) >= most,
    count(key, stream) {
      change(key, 1);
      stream.onClose(() => change(key, -1));
    },
  };
}
