import * as v from 'valibot';
import type { Sources } from '../game/sources.ts';
import type { Agents, Assignment, GameFiles, Plan, Refusal, Release } from '../pipeline/contracts.ts';
import { architectureOf, designOf, planOf } from './artefacts.ts';
import { CATALOGUE } from './catalogue.ts';
import { readPrompt } from './read-prompt.ts';
import { readRevision } from './read-revision.ts';
import { describeGoal, type Fact, factsOf, phrase, type Recipe, recipeSchema, settingsOf } from './recipe.ts';
import { withSettings } from './settings-script.ts';
import { PLACES, ROLES } from './words/cast.ts';

const NOT_OURS: Refusal = {
  refused: 'AI가 만든 게임은 규칙 기반 데모로 고칠 수 없어요. 설정에서 API 키를 등록해 주세요.',
  offers: [],
};

export function filesOf(sources: Sources, recipe: Recipe): GameFiles {
  return {
    'logic.js': withSettings(sources[`${recipe.archetype}/logic.js`], settingsOf(recipe)),
    'view.js': sources[`${recipe.archetype}/view.js`],
  };
}

/** The whole game at once, with no project, talk or test. */
export function releaseOf(sources: Sources, recipe: Recipe): Release {
  const plan = planOf(recipe, { understood: [], assumed: [], unsupported: [], changes: [] });
  return { plan, architecture: architectureOf(recipe), design: designOf(recipe), files: filesOf(sources, recipe) };
}

function recipeOf(plan: Plan): Recipe {
  return v.parse(recipeSchema, plan.recipe);
}

/** Whether this is a revision that leaves those fields as they were. */
function keeps({ revision }: Assignment, recipe: Recipe, fields: (keyof Recipe)[]): boolean {
  return revision !== undefined && fields.every((field) => recipeOf(revision.base.plan)[field] === recipe[field]);
}

function describeFact({ label, value }: Fact): string {
  return `${label}: ${value}`;
}

function countLines(text: string): number {
  return text.trimEnd().split('\n').length;
}

function planGame({ requirement, genre }: Assignment): Plan {
  const { recipe, stated, unsupported } = readPrompt(requirement, genre);
  const facts = factsOf(recipe);
  const understood = facts.filter(({ field }) => stated.includes(field)).map(describeFact);
  const assumed = facts.filter(({ field }) => !stated.includes(field) && !field.endsWith('Speed')).map(describeFact);
  return planOf(recipe, { understood, assumed, unsupported, changes: [] });
}

function planRevision(request: string, base: Plan): Plan | Refusal {
  if (!v.is(recipeSchema, base.recipe)) return NOT_OURS;
  const revision = readRevision(request, base.recipe);
  if ('refused' in revision) return revision;
  const { recipe, changes, unsupported } = revision;
  const understood = changes.map(({ label, before, after }) => `${label}: ${before} → ${after}`);
  return planOf(recipe, { understood, assumed: [], unsupported, changes });
}

function pitch(plan: Plan): string {
  const recipe = recipeOf(plan);
  const { label } = CATALOGUE[recipe.archetype];
  return `${phrase('{hero:이} 주인공인', recipe)} ‘${label}’ 게임을 만들게요. 제목은 ‘${plan.title}’!`;
}

/** Agents that need no key: they read the prompt by rules and set up the nearest archetype. */
export function createDemoAgents(sources: Sources): Agents {
  return {
    async plan(assignment) {
      const { revision } = assignment;
      const plan = revision ? planRevision(revision.request, revision.base.plan) : planGame(assignment);
      if ('refused' in plan) return plan;
      assignment.say(revision ? `네, 이렇게 바꿀게요. ${plan.understood.join(', ')}` : pitch(plan));
      for (const note of plan.unsupported) assignment.say(note);
      assignment.log(
        'INFO',
        `알아들은 것 ${plan.understood.length}개, 가정한 것 ${plan.assumed.length}개, 못 하는 것 ${plan.unsupported.length}개`,
      );
      return plan;
    },
    async architect(assignment, plan) {
      const recipe = recipeOf(plan);
      const { label } = CATALOGUE[recipe.archetype];
      assignment.say(
        keeps(assignment, recipe, ['archetype'])
          ? '뼈대는 그대로 두고 설정만 바꾸면 돼요.'
          : `‘${label}’ 뼈대가 가장 가깝네요. 규칙은 logic.js에, 그림은 view.js에 나눠 담을게요.`,
      );
      return architectureOf(recipe);
    },
    async design(assignment, plan) {
      const recipe = recipeOf(plan);
      assignment.say(
        keeps(assignment, recipe, ['theme', ...ROLES])
          ? '그림과 색은 지금 그대로 갈게요.'
          : `무대는 ${PLACES[recipe.theme].label}! ${phrase('주인공은 {hero}, 적은 {enemy}, 아이템은 {item:으로} 그릴게요.', recipe)}`,
      );
      return designOf(recipe);
    },
    async writeLogic(assignment, { plan }) {
      const recipe = recipeOf(plan);
      const logic = filesOf(sources, recipe)['logic.js'];
      assignment.say(
        `목숨은 ${recipe.lives}개, 목표는 ‘${describeGoal(recipe)}’! 뼈대에 설정을 넣어서 logic.js ${countLines(logic)}줄을 완성했어요.`,
      );
      return { 'logic.js': logic };
    },
    async writeView(assignment, { plan, files }) {
      const recipe = recipeOf(plan);
      const view = filesOf(sources, recipe)['view.js'];
      assignment.say(
        keeps(assignment, recipe, ['archetype'])
          ? '화면 코드는 손대지 않아도 바뀐 설정을 따라가요.'
          : `뼈대의 화면 코드 ${countLines(view)}줄을 연결했어요. 키보드로도, 손가락으로도 할 수 있어요.`,
      );
      return { ...files, 'view.js': view };
    },
  };
}
