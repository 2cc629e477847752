import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { reasonOf, StartupError } from './startup-error.ts';

export const HOST_LIMITS = {
  headerBytes: 16 * 1024,
  headerSeconds: 15,
  requestSeconds: 60,
  /** With no byte moving either way. An event stream's heartbeat keeps it open, and a WebSocket has its pings. */
  stalledSeconds: 60,
  keepAliveSeconds: 65,
  drainSeconds: 5,
} as const;

export async function listen(host: string, port: number): Promise<Server> {
  const server = createServer({
    maxHeaderSize: HOST_LIMITS.headerBytes,
    connectionsCheckingInterval: 5000,
    headersTimeout: HOST_LIMITS.headerSeconds * 1000,
    requestTimeout: HOST_LIMITS.requestSeconds * 1000,
    keepAliveTimeout: HOST_LIMITS.keepAliveSeconds * 1000,
  }).setTimeout(HOST_LIMITS.stalledSeconds * 1000);
  try {
    await once(server.listen({ host, port, backlog: 4096 }), 'listening');
    return server;
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new StartupError(
      inUse
        ? `Port ${port} is already in use. Stop the program that holds it, or set PORT to another.`
        : `Cannot listen on ${host}:${port} (${reasonOf(error)}). Check HOST and PORT.`,
    );
  }
}

/** Takes no more connections, and resolves once the requests under way are answered or have had their time. */
export async function drain(server: Server): Promise<void> {
  // `close` ends only the connections that are idle now, and the others would be kept alive after their replies.
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const overdue = new AbortController();
  const deadline = setTimeout(() => overdue.abort(), HOST_LIMITS.drainSeconds * 1000);
  await once(server.close(), 'close', { signal: overdue.signal }).catch(() => server.closeAllConnections());
  clearInterval(sweep);
  clearTimeout(deadline);
}
