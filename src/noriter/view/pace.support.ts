import { EventEmitter, on, once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';

/** A paced demo that moves only when the test lets it, or when 건너뛰기 is pressed. */
export interface HeldPace {
  /** Lets the next agent speak, or at most the next two. */
  nextAgent(): Promise<void>;
}

/** An agent pauses after speaking, and again if its stage was quicker than the stage's pace. */
const PAUSES_PER_AGENT = 2;

/**
 * Runs in the server or the page. The pipeline is given the global object as its timers, so its pauses are the
 * only calls of `setTimeout` as a method, apart from Playwright's short polls.
 */
function holdPauses(turn: () => Promise<unknown>): void {
  const longestPollMs = 100;
  const { setTimeout: start } = globalThis;
  function held(this: unknown, callback: () => void, milliseconds = 0, ...rest: []): unknown {
    if (this !== globalThis || milliseconds <= longestPollMs) return start(callback, milliseconds, ...rest);
    turn().then(callback, () => {});
    return undefined;
  }
  Object.assign(globalThis, { setTimeout: held });
}

function holdingScript(turn: string): string {
  return `globalThis.__name ??= (value) => value; (${holdPauses})(${turn});`;
}

/** Each pause is a `pause` event that carries the function which ends it. */
function paceOf(pauses: EventEmitter): HeldPace {
  const waiting = on(pauses, 'pause');
  return {
    async nextAgent() {
      for (let count = 0; count < PAUSES_PER_AGENT; count++) {
        const [end] = (await waiting.next()).value;
        end();
      }
    },
  };
}

/** For the runs of a server that is started with `env`. Each of its pauses is a request to a loopback port. */
export async function holdServerPace(): Promise<HeldPace & { env: Record<string, string>; close(): void }> {
  const pauses = new EventEmitter();
  const server = createServer((_, reply: ServerResponse) => pauses.emit('pause', () => reply.end()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const script = holdingScript(`() => fetch('http://127.0.0.1:${(server.address() as AddressInfo).port}')`);
  return {
    ...paceOf(pauses),
    env: { NODE_OPTIONS: `--import=data:text/javascript;base64,${Buffer.from(script).toString('base64')}` },
    close: () => server.close().closeAllConnections(),
  };
}

/** For the runs in a page, also after a reload. */
export async function holdPagePace(page: Page): Promise<HeldPace> {
  const pauses = new EventEmitter();
  await page.exposeFunction('awaitTurn', () => new Promise((end) => pauses.emit('pause', end)));
  const script = `if (window === top) { ${holdingScript('() => awaitTurn()')} }`;
  await page.addInitScript(script);
  await page.evaluate(script);
  return paceOf(pauses);
}
