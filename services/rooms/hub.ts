import { ROOM_LIMITS } from '../../src/protocol/rooms.ts';
import type { Room } from '../../src/uniare/core/room/room.ts';
import { logFailure } from '../platform/errors.ts';
import type { Dependencies } from '../platform/service.ts';
import { createLiveRoom, type LiveRoom } from './live-room.ts';
import type { RoomsTables } from './migrations.ts';
import type { RoomsStore } from './store.ts';

const MINUTE_MS = 60_000;

/** The rooms that this process has in memory: those with a socket or a request on them, and no others. */
export interface Hub {
  /** Keeps the room loaded while `task` runs. Undefined if there is no such room. */
  use<Result>(code: string, task: (live: LiveRoom) => Promise<Result>): Promise<Result | undefined>;
  loaded(): LiveRoom[];
}

interface Entry {
  users: number;
  loading: Promise<LiveRoom | undefined>;
  live?: LiveRoom;
  unsubscribe?: () => void;
}

/** How long a room outlives its last player's connection. */
export function lifetimeOf(room: Room): number {
  const holdsGame = room.game && !room.closed;
  return (holdsGame ? ROOM_LIMITS.abandonedGameHours * 60 : ROOM_LIMITS.waitingRoomMinutes) * MINUTE_MS;
}

export function createHub(store: RoomsStore, { bus, log, now }: Dependencies<RoomsTables>): Hub {
  const entries = new Map<string, Entry>();

  async function load(code: string): Promise<LiveRoom | undefined> {
    const snapshot = await store.snapshotOf(code, now());
    const entry = entries.get(code);
    if (!snapshot || !entry) return undefined;
    const live = createLiveRoom(snapshot, store, bus);
    entry.unsubscribe = bus.subscribe(code, (revision) => {
      if (revision !== undefined && Number(revision) <= live.current().revision) return;
      live.refresh().catch((error: unknown) => logFailure(error, log));
    });
    await live.refresh();
    entry.live = live;
    return live;
  }

  return {
    async use(code, task) {
      const entry = entries.get(code) ?? { users: 0, loading: load(code) };
      entries.set(code, entry);
      entry.users++;
      try {
        const live = await entry.loading;
        return live && (await task(live));
      } finally {
        if (--entry.users === 0) {
          entries.delete(code);
          entry.unsubscribe?.();
        }
      }
    },
    loaded: () => [...entries.values()].flatMap((entry) => entry.live ?? []),
  };
}
