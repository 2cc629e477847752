import { type Agent, PIPELINE_LIMITS, type Stage } from '../../../protocol/pipeline.ts';
import type { Agents, Assignment, GameFiles, Refusal, Release, Tester, TestReport } from './contracts.ts';
import { PipelineError } from './errors.ts';
import type { Checkpoint } from './project.ts';
import { describeTestPlace } from './report-place.ts';

export interface Team {
  agents: Agents;
  tester: Tester;
}

/** One piece of work, whose result is checkpointed before the next begins. */
export interface Step {
  stage: Stage;
  agent: Agent;
  /** The least that it takes in a paced run. A whole run comes to about 30 s. */
  paceMs: number;
  work(assignment: Assignment): Promise<Checkpoint | Refusal>;
}

const REPAIR_ROUNDS = 3;

/** The last gate before storage, whichever agents wrote the files. */
function checkFiles(files: GameFiles): GameFiles {
  for (const [name, text] of Object.entries(files)) {
    const fits = /^[a-z][a-z-]{0,30}\.js$/.test(name) && text.length <= PIPELINE_LIMITS.fileCharacters;
    if (!fits) throw new PipelineError('badFiles');
  }
  return files;
}

function describeFaults(report: TestReport): string {
  return report.faults
    .map(({ message }) => message)
    .sort()
    .join(' / ');
}

function testStep(tester: Tester, files: GameFiles): Step {
  async function work(assignment: Assignment): Promise<Checkpoint> {
    assignment.say('이제 봇에게 직접 플레이를 시켜 볼게요.');
    const tested = await tester.test(files, assignment.signal);
    const { report } = tested;
    assignment.log('INFO', describeTestPlace(report));
    for (const { name, passed, detail } of report.checks)
      assignment.log(passed ? 'DEBUG' : 'WARN', `${name}: ${detail}`);
    const best = Math.max(0, ...report.plays.map(({ score }) => score));
    const praise = `봇이 ${report.plays.length}판을 해 보고 최고 ${best.toLocaleString('ko')}점을 냈어요. 검사 ${report.checks.length}개 모두 통과!`;
    assignment.say(report.passed ? praise : `문제를 찾았어요: ${describeFaults(report)}`);
    return { tested };
  }
  return { stage: 'qa', agent: 'qa', paceMs: 5000, work };
}

function repairStep(agents: Agents, draft: Release, report: TestReport, repaired: string[]): Step {
  const faults = describeFaults(report);
  async function work(assignment: Assignment): Promise<Checkpoint> {
    if (repaired.includes(faults)) throw new PipelineError('sameFault', faults);
    if (!agents.repair || repaired.length >= REPAIR_ROUNDS) throw new PipelineError('testFailed', faults);
    assignment.log('INFO', `수정 ${repaired.length + 1}/${REPAIR_ROUNDS}회차`);
    const files = checkFiles(await agents.repair(assignment, draft, report.faults));
    return { files, tested: undefined, repaired: [...repaired, faults] };
  }
  const onScreen = report.faults.every(({ file, kind }) => file === 'view.js' || kind === 'blank');
  return { stage: 'qa', agent: onScreen ? 'frontend' : 'backend', paceMs: 0, work };
}

/** The checkpoint alone decides what comes next, so a fresh run, a restart and a retry are one and the same. */
export function nextStep({ agents, tester }: Team, checkpoint: Checkpoint): Step | undefined {
  const { plan, architecture, design, logic, files, tested, repaired = [] } = checkpoint;
  if (!plan) {
    const work: Step['work'] = async (assignment) => {
      const outcome = await agents.plan(assignment);
      return 'refused' in outcome ? outcome : { plan: outcome };
    };
    return { stage: 'planning', agent: 'planner', paceMs: 5000, work };
  }
  if (!architecture) {
    const work: Step['work'] = async (assignment) => ({ architecture: await agents.architect(assignment, plan) });
    return { stage: 'architecture', agent: 'cto', paceMs: 4000, work };
  }
  if (!design) {
    const work: Step['work'] = async (assignment) => ({ design: await agents.design(assignment, plan, architecture) });
    return { stage: 'design', agent: 'designer', paceMs: 4500, work };
  }
  const blueprint = { plan, architecture, design };
  if (!logic) {
    const work: Step['work'] = async (assignment) => ({
      logic: checkFiles(await agents.writeLogic(assignment, blueprint)),
    });
    return { stage: 'build', agent: 'backend', paceMs: 4000, work };
  }
  if (!files) {
    const work: Step['work'] = async (assignment) => {
      const sampleState = (): Promise<string | undefined> => tester.sampleState(logic, assignment.signal);
      return { files: checkFiles(await agents.writeView(assignment, { ...blueprint, files: logic }, sampleState)) };
    };
    return { stage: 'build', agent: 'frontend', paceMs: 4000, work };
  }
  if (!tested) return testStep(tester, files);
  if (!tested.report.passed) return repairStep(agents, { ...blueprint, files }, tested.report, repaired);
  return undefined;
}
