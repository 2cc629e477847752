import {
  type Agent,
  type AuditEntry,
  type EventBody,
  type LogLevel,
  PIPELINE_LIMITS,
  STAGE_NAMES,
  STATUS_NAMES,
  type Stage,
  type StageState,
  type Status,
  tidyText,
} from '../../../protocol/pipeline.ts';
import { PipelineError } from './errors.ts';
import { type ProjectRecord, progressOf } from './project.ts';
import type { Ledger, Write } from './store.ts';

/** A write being put together. Its record, project and run are its own copies, free to be assigned to. */
export type Draft = Write;

const STAGE_AUDITS = {
  running: { event: 'STAGE_STARTED', word: '시작' },
  done: { event: 'STAGE_COMPLETED', word: '완료' },
  failed: { event: 'STAGE_FAILED', word: '실패' },
} as const;

export function draftFrom(record: ProjectRecord, now: number): Draft {
  const project = { ...record.project, updatedAt: now };
  const run = record.run && { ...record.run };
  return { record: { ...record, revision: record.revision + 1, project, run }, events: [], audit: [] };
}

/** Applies a change to the latest record. It is called again if another writer got in first, and may throw to refuse. */
export async function amend(ledger: Ledger, id: string, change: (draft: Draft) => void): Promise<ProjectRecord> {
  for (;;) {
    const record = await ledger.store.read(id);
    if (!record) throw new PipelineError('noProject');
    const draft = draftFrom(record, ledger.now());
    change(draft);
    if (!(await ledger.store.write(draft))) continue;
    if (draft.events.length > 0) ledger.hints.send('events', id);
    return draft.record;
  }
}

export function emit({ record: { project }, events }: Draft, body: EventBody): void {
  project.lastEventId += 1;
  events.push({ ...body, id: project.lastEventId, at: project.updatedAt });
}

export function log(draft: Draft, level: LogLevel, agent: Agent | null, message: string): void {
  emit(draft, { type: 'log', data: { level, agent, message } });
}

export function auditEntry({ project }: ProjectRecord, event: AuditEntry['event'], detail: string): AuditEntry {
  return { at: project.updatedAt, event, projectId: project.id, projectName: project.name, detail };
}

export function nameAfter({ record }: Draft, title: string): void {
  if (!record.named) record.project.name = [...tidyText(title)].slice(0, PIPELINE_LIMITS.nameMax).join('');
}

export function setStatus({ record, audit }: Draft, status: Status): void {
  if (record.project.status === status) return;
  audit.push(
    auditEntry(record, 'PROJECT_STATUS_CHANGED', `${STATUS_NAMES[record.project.status]} → ${STATUS_NAMES[status]}`),
  );
  record.project.status = status;
}

export function setStage(draft: Draft, stage: Stage, state: Exclude<StageState, 'waiting'>): void {
  const { project } = draft.record;
  if (project.stages[stage] === state) return;
  project.stages = { ...project.stages, [stage]: state };
  const { event, word } = STAGE_AUDITS[state];
  const detail = `${STAGE_NAMES[stage]} ${word}`;
  draft.audit.push(auditEntry(draft.record, event, detail));
  emit(draft, {
    type: 'stage-update',
    data: { stage, state, progress: progressOf(project.stages), status: project.status },
  });
  log(draft, state === 'failed' ? 'WARN' : 'INFO', null, detail);
}
