import { EventEmitter } from 'node:events';

/** `undefined` means that notices may have been missed: catch up from the tables. */
export type BusListener = (payload: string | undefined) => void;

/** Tells every process of a service, this one included, that something was committed. Send ids, not contents. */
export interface Bus {
  /** PostgreSQL takes under 8,000 bytes of topic and payload. It never throws: after a failure, every listener is told to catch up. */
  publish(topic: string, payload?: string): void;
  subscribe(topic: string, listener: BusListener): () => void;
  close(): Promise<void>;
}

/** The listeners of this process. */
export interface Subscribers extends Pick<Bus, 'subscribe'> {
  tell(topic: string, payload: string): void;
  tellAllToCatchUp(): void;
  clear(): void;
}

export function createSubscribers(): Subscribers {
  const events = new EventEmitter().setMaxListeners(0);
  // The prefix keeps topics apart from the names that an emitter gives a meaning, such as "error".
  const eventOf = (topic: string): string => `topic ${topic}`;
  return {
    subscribe(topic, listener) {
      events.on(eventOf(topic), listener);
      return () => events.off(eventOf(topic), listener);
    },
    tell: (topic, payload) => events.emit(eventOf(topic), payload),
    tellAllToCatchUp() {
      for (const name of events.eventNames()) events.emit(name, undefined);
    },
    clear: () => events.removeAllListeners(),
  };
}

export function createLocalBus(): Bus {
  const { subscribe, tell, clear } = createSubscribers();
  return {
    publish: (topic, payload = '') => queueMicrotask(() => tell(topic, payload)),
    subscribe,
    close: async () => clear(),
  };
}
