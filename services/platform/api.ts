import type { IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import type { HttpBindings } from '@hono/node-server';
import { Hono } from 'hono';
import type { Logger } from 'pino';
import { ApiError, refuse, refuseUpgrade, toApiError } from './errors.ts';
import { allowOrigin, originRefusal, PREFLIGHT_HEADERS } from './origins.ts';
import type { RunningService } from './service.ts';
import type { Settings } from './settings.ts';

/** Everything under `/api/`. */
export function createApi(
  services: RunningService[],
  settings: Settings,
  log: Logger,
): Hono<{ Bindings: HttpBindings }> {
  const api = new Hono<{ Bindings: HttpBindings }>();
  api.onError((error, c) => refuse(c, toApiError(error, log)));
  api.use(async (c, next) => {
    const { incoming, outgoing } = c.env;
    const refusal = originRefusal(incoming, settings);
    if (refusal) throw refusal;
    allowOrigin(incoming, outgoing);
    outgoing.setHeader('Cache-Control', 'no-store');
    outgoing.setHeader('X-Content-Type-Options', 'nosniff');
    return c.req.method === 'OPTIONS' ? c.body(null, 204, PREFLIGHT_HEADERS) : next();
  });
  for (const { name, app, checkHealth } of services) {
    api.get(`/${name}/health`, async (c) => {
      await checkHealth();
      return c.json({ service: name, status: 'ok' });
    });
    api.route(`/${name}`, app);
  }
  return api;
}

export function routeUpgrades(
  services: RunningService[],
  settings: Settings,
): (request: IncomingMessage, socket: Duplex, head: Buffer) => void {
  return (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const service = services.find(({ name }) => name === /^\/api\/(\w+)/.exec(request.url ?? '')?.[1]);
    const refusal = originRefusal(request, settings);
    if (service?.upgrade && !refusal) {
      service.upgrade(request, socket, head);
      return;
    }
    refuseUpgrade(socket, refusal ?? new ApiError(404, 'not_found', 'There is no socket here.'));
  };
}
