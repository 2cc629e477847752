import type { Logger } from 'pino';
import type { Job } from '../../../src/noriter/core/pipeline/session.ts';
import type { Settings } from '../../platform/settings.ts';

export interface QueueOptions {
  settings: Settings;
  log: Logger;
  /** On PostgreSQL, how often to look for the runs of a process that has died. */
  stalledCheckMs?: number;
}

export interface RunQueue {
  /** Adding a run that is already waiting or under way does nothing. */
  add(job: Job): Promise<void>;
  /** Stops the runs under way at their checkpoints. */
  close(): Promise<void>;
}
