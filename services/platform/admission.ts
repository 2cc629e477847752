import type { Context, MiddlewareHandler } from 'hono';
import { playerOf } from './identity.ts';
import type { Limits, Rate } from './limits.ts';

/** Lets a request in and returns its player, or throws a 401 or a 429. */
export type Admit = (c: Context) => Promise<string>;

export function createAdmission(limits: Limits, rates: { perPlayer: Rate; perAddress: Rate }): Admit {
  const perPlayer = limits.perPlayer('requests', rates.perPlayer);
  const perAddress = limits.perAddress('requests', rates.perAddress);
  return async (c) => {
    // The address comes first, so that a request with no valid secret counts too.
    await perAddress.take(limits.addressOf(c));
    const player = playerOf(c);
    await perPlayer.take(player);
    return player;
  };
}

/** Guards routes with a rate for each address. */
export function limitByAddress(limits: Limits, name: string, rate: Rate): MiddlewareHandler {
  const limit = limits.perAddress(name, rate);
  return (c, next) => limit.take(limits.addressOf(c)).then(next);
}
