import assert from 'node:assert/strict';
import type { TestContext } from 'node:test';

/**
 * Returns a function that runs the timers set for so many seconds, without the wait. Node's mock clock would not do: it
 * also takes over `clearTimeout`, and so leaves `fetch` unable to cancel its own timers.
 */
export function watchTimers(t: TestContext, kind: 'setTimeout' | 'setInterval', seconds: number): () => void {
  const { mock } = t.mock.method(globalThis, kind);
  return () => {
    const due = mock.calls.filter((call) => call.arguments[1] === seconds * 1000);
    assert.ok(due.length > 0, `no timer was set for ${seconds} s`);
    for (const call of due) call.arguments[0]?.();
  };
}
