import {
  type CreateRequest,
  type FeedbackRequest,
  isActive,
  PIPELINE_LIMITS as LIMITS,
  STAGES,
  tidyText,
} from '../../../protocol/pipeline.ts';
import { auditEntry, type Draft, emit, log, nameAfter, setStatus } from './draft.ts';
import { PipelineError } from './errors.ts';
import { allStages, type Project, type ProjectRecord, type Version } from './project.ts';

const WORKING_NAME_LENGTH = 24;

interface Founding {
  id: string;
  runId: string;
  owner: string;
  demo: boolean;
  now: number;
}

export function found(request: CreateRequest, { id, runId, owner, demo, now }: Founding): Draft {
  const requirement = tidyText(request.requirement);
  const name = tidyText(request.name ?? '');
  const workingName = [...requirement.replace(/\s+/g, ' ')].slice(0, WORKING_NAME_LENGTH).join('');
  const project: Project = {
    id,
    name: name || workingName,
    requirement,
    genre: request.genre ?? null,
    demo,
    status: 'CREATED',
    stages: allStages('waiting'),
    version: 0,
    versionCount: 0,
    thumbnail: null,
    published: false,
    tokens: 0,
    tokenBudget: null,
    error: null,
    lastEventId: 0,
    createdAt: now,
    updatedAt: now,
  };
  const run = { id: runId, claim: 0, request: null, paced: demo && request.paced !== false, checkpoint: {} };
  const record: ProjectRecord = { owner, revision: 1, named: name !== '', project, run };
  return { record, events: [], audit: [auditEntry(record, 'PROJECT_CREATED', `장르: ${request.genre ?? '자동'}`)] };
}

export function cancel(draft: Draft): void {
  const { project } = draft.record;
  if (!isActive(project.status)) throw new PipelineError('wrongStatus');
  const underWay = STAGES.find((stage) => project.stages[stage] === 'running');
  if (underWay) project.stages = { ...project.stages, [underWay]: 'waiting' };
  setStatus(draft, 'CANCELLED');
  log(draft, 'WARN', null, '작업을 중단했어요.');
  emit(draft, { type: 'cancelled', data: { status: project.status } });
}

/** Keeps every finished stage. A failed test is run again, with a fresh set of repair rounds. */
export function retry(draft: Draft, runId: string): void {
  const { project, run } = draft.record;
  if (!run || isActive(project.status)) throw new PipelineError('wrongStatus');
  const tested = run.checkpoint.tested?.report.passed ? run.checkpoint.tested : undefined;
  draft.record.run = { ...run, id: runId, claim: 0, checkpoint: { ...run.checkpoint, tested, repaired: [] } };
  const failed = STAGES.find((stage) => project.stages[stage] === 'failed');
  if (failed) project.stages = { ...project.stages, [failed]: 'waiting' };
  project.error = null;
  setStatus(draft, run.request ? 'REVISION' : 'IN_PROGRESS');
  log(draft, 'INFO', null, '끝난 단계는 그대로 두고 다시 시도해요.');
}

export function revise(draft: Draft, { feedback, paced }: FeedbackRequest, runId: string): void {
  const { project } = draft.record;
  if (isActive(project.status)) throw new PipelineError('wrongStatus');
  if (project.version === 0) throw new PipelineError('noGame');
  if (project.versionCount >= LIMITS.versionsPerProject) throw new PipelineError('tooManyVersions');
  const request = tidyText(feedback);
  draft.record.run = { id: runId, claim: 0, request, paced: project.demo && paced !== false, checkpoint: {} };
  Object.assign(project, { stages: allStages('waiting'), error: null });
  setStatus(draft, 'REVISION');
  log(draft, 'INFO', null, `수정 요청: ${request}`);
}

export function skipPacing({ record }: Draft): void {
  if (record.run) record.run.paced = false;
}

export function restore(draft: Draft, version: Version): void {
  const { project } = draft.record;
  if (isActive(project.status)) throw new PipelineError('wrongStatus');
  Object.assign(project, {
    version: version.number,
    thumbnail: version.thumbnail,
    stages: allStages('done'),
    error: null,
  });
  draft.record.run = null;
  nameAfter(draft, version.plan.title);
  setStatus(draft, 'COMPLETED');
  log(draft, 'INFO', null, `v${version.number} 버전으로 되돌렸어요.`);
}

export function publish({ record, audit }: Draft, published: boolean): void {
  if (record.project.version === 0) throw new PipelineError('noGame');
  if (record.project.published === published) return;
  record.project.published = published;
  audit.push(auditEntry(record, 'SETTING_CHANGED', published ? '플레이그라운드에 공개' : '플레이그라운드에서 내림'));
}
