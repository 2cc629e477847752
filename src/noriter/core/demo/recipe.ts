import * as v from 'valibot';
import { type Particle, withParticle } from '../../../kernel/particles.ts';
import type { Settings, ThemeName } from '../../kit/kit.d.ts';
import { ARCHETYPES, type Archetype } from '../pipeline/contracts.ts';
import { CATALOGUE } from './catalogue.ts';
import { CAST, type CastName, PLACES, type Role } from './words/cast.ts';
import { MECHANIC_WORDS, type Mechanic } from './words/cues.ts';

export const RANGES = { difficulty: [1, 5], lives: [1, 9], speed: [0.6, 1.6] } as const;

export const GOAL_RANGES = { seconds: [10, 600], score: [10, 100_000], items: [1, 500], progress: [1, 5000] } as const;
export const MOST_TITLE_CHARACTERS = 30;

function within([least, most]: readonly [number, number]): v.GenericSchema<number> {
  return v.pipe(v.number(), v.minValue(least), v.maxValue(most));
}

const castName = v.picklist(Object.keys(CAST) as CastName[]);

/** All that the rule-based agents decide. It is stored in `plan.json` and sent in links, and a revision starts from it. */
export const recipeSchema = v.object({
  version: v.literal(1),
  archetype: v.picklist(ARCHETYPES),
  /** Absent while the title follows the cast. */
  title: v.optional(v.pipe(v.string(), v.maxLength(2 * MOST_TITLE_CHARACTERS))),
  hero: castName,
  enemy: castName,
  item: castName,
  theme: v.picklist(Object.keys(PLACES) as ThemeName[]),
  difficulty: v.pipe(within(RANGES.difficulty), v.integer()),
  lives: v.pipe(within(RANGES.lives), v.integer()),
  enemySpeed: within(RANGES.speed),
  heroSpeed: within(RANGES.speed),
  goal: v.object({
    kind: v.picklist(['endless', 'seconds', 'score', 'items', 'progress']),
    target: within([0, GOAL_RANGES.score[1]]),
  }),
  mechanics: v.array(v.picklist(Object.keys(MECHANIC_WORDS) as Mechanic[])),
});

export type Recipe = v.InferOutput<typeof recipeSchema>;

/** What a text asked for, and what in it could not be done. */
export interface Reading {
  patch: Partial<Recipe>;
  unsupported: string[];
}

const DIFFICULTY_LABELS = ['아주 쉬움', '쉬움', '보통', '어려움', '아주 어려움'];

export function defaultRecipe(archetype: Archetype): Recipe {
  return { version: 1, archetype, difficulty: 3, enemySpeed: 1, heroSpeed: 1, ...CATALOGUE[archetype].defaults };
}

/** Fills in the roles of a catalogue text: `{hero}`, or with a particle, `{hero:이}`. */
export function phrase(template: string, recipe: Recipe): string {
  return template.replace(/\{(\w+)(?::([^}]+))?\}/g, (_, role: Role, particle?: Particle) => {
    const { label } = CAST[recipe[role]];
    return particle ? withParticle(label, particle) : label;
  });
}

export function settingsOf(recipe: Recipe): Settings {
  const { hero, enemy, item, theme, difficulty, lives, enemySpeed, heroSpeed, goal, mechanics } = recipe;
  const entry = CATALOGUE[recipe.archetype];
  const title = recipe.title ?? phrase(entry.title, recipe);
  const help = phrase(entry.help, recipe);
  return { title, help, hero, enemy, item, theme, difficulty, lives, enemySpeed, heroSpeed, goal, mechanics };
}

export function describeGoal({ goal, archetype, item }: Recipe): string {
  const { label, unit } = CATALOGUE[archetype].measure;
  return {
    endless: '끝없이 최고 점수 도전',
    seconds: `${goal.target}초 버티기`,
    score: `${goal.target}점`,
    items: `${CAST[item].label} ${goal.target}개 모으기`,
    progress: `${label} ${goal.target}${unit}`,
  }[goal.kind];
}

export interface Fact {
  field: keyof Recipe;
  label: string;
  value: string;
}

/** The recipe as the player reads it. */
export function factsOf(recipe: Recipe): Fact[] {
  const { label, speeds } = CATALOGUE[recipe.archetype];
  const mechanics = recipe.mechanics.map((mechanic) => MECHANIC_WORDS[mechanic].label).join(', ');
  const speedFacts = (['enemySpeed', 'heroSpeed'] as const).flatMap((field) => {
    return speeds[field] ? [{ field, label: speeds[field], value: `${Math.round(recipe[field] * 100)}%` }] : [];
  });
  return [
    { field: 'archetype', label: '게임 방식', value: label },
    { field: 'title', label: '제목', value: settingsOf(recipe).title },
    { field: 'hero', label: '주인공', value: CAST[recipe.hero].label },
    { field: 'enemy', label: '적', value: CAST[recipe.enemy].label },
    { field: 'item', label: '아이템', value: CAST[recipe.item].label },
    { field: 'theme', label: '배경', value: PLACES[recipe.theme].label },
    { field: 'difficulty', label: '난이도', value: DIFFICULTY_LABELS[recipe.difficulty - 1] },
    { field: 'lives', label: '목숨', value: `${recipe.lives}개` },
    { field: 'goal', label: '목표', value: describeGoal(recipe) },
    { field: 'mechanics', label: '특수 규칙', value: mechanics || '없음' },
    ...speedFacts,
  ];
}
