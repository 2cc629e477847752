import { withParticle } from '../../../kernel/particles.ts';
import { ARCHETYPES, type Change, type Refusal } from '../pipeline/contracts.ts';
import { CATALOGUE } from './catalogue.ts';
import { readCast } from './read-cast.ts';
import { readDetails } from './read-details.ts';
import { readOpenSwaps } from './read-open-swaps.ts';
import { defaultRecipe, factsOf, RANGES, type Recipe } from './recipe.ts';
import { isRejected, type Mention } from './scan.ts';
import { parseSentence } from './sentence.ts';
import type { Vocabulary } from './vocabulary.ts';
import { MECHANIC_WORDS, type Mechanic, WEIGHTS } from './words/cues.ts';
import { VOCABULARY } from './words/glosses.ts';

export interface Revision {
  recipe: Recipe;
  changes: Change[];
  unsupported: string[];
}

/** Requests that would each change this game. */
export function offersFor(recipe: Recipe): string[] {
  const mechanics = (Object.keys(CATALOGUE[recipe.archetype].mechanics) as Mechanic[]).map(
    (mechanic) => `${MECHANIC_WORDS[mechanic].label} ${recipe.mechanics.includes(mechanic) ? '빼기' : '추가'}`,
  );
  const nextKind = ARCHETYPES[(ARCHETYPES.indexOf(recipe.archetype) + 1) % ARCHETYPES.length];
  return [
    recipe.difficulty < RANGES.difficulty[1] ? '더 어렵게' : '더 쉽게',
    `목숨 ${recipe.lives === 5 ? 7 : 5}개`,
    `적을 ${recipe.enemy === 'bear' ? '유령으로' : '곰으로'}`,
    `배경을 ${recipe.theme === 'sea' ? '우주' : '바다'}로`,
    ...mechanics,
    `${withParticle(CATALOGUE[nextKind].label, '으로')} 바꾸기`,
  ];
}

/** Only an outright "make it X" changes the kind of game. The cast, scenery and difficulty carry over. */
function switchArchetype(current: Recipe, mentions: Mention[]): Recipe {
  const archetype = mentions.find(
    ({ pointsTo, before, after }) =>
      pointsTo?.weight === WEIGHTS.name &&
      (/^ ?(?:깨?기)? ?(?:게임)?으?로/.test(after) || /\b(?:into|to|it) (?:an? )?(?:tower )?$/.test(before)),
  )?.pointsTo?.archetype;
  if (!archetype || archetype === current.archetype) return current;
  const { hero, enemy, item, theme, difficulty, title } = current;
  return { ...defaultRecipe(archetype), hero, enemy, item, theme, difficulty, title };
}

function changesBetween(before: Recipe, after: Recipe): Change[] {
  const old = factsOf(before);
  return factsOf(after).flatMap(({ field, label, value }) => {
    const was = old.find((fact) => fact.field === field)?.value ?? value;
    return was === value ? [] : [{ label, before: was, after: value }];
  });
}

export function readRevision(
  request: string,
  current: Recipe,
  vocabulary: Vocabulary = VOCABULARY,
): Revision | Refusal {
  const sentence = parseSentence(request, vocabulary);
  const cast = readCast(sentence, current);
  const open = readOpenSwaps(sentence.text, current, vocabulary.cast);
  const base = { ...switchArchetype(current, sentence.mentions), ...open, ...cast.patch };
  const details = readDetails(sentence, base, true);
  const recipe = { ...base, ...details.patch };
  const otherGames = sentence.mentions.filter((mention) => mention.otherGame && !isRejected(mention));
  const unsupported = [
    ...otherGames.map(({ otherGame }) => `${otherGame} 게임은 만들지 못해요.`),
    ...cast.unsupported,
    ...details.unsupported,
  ];
  const changes = changesBetween(current, recipe);
  if (changes.length > 0) return { recipe, changes, unsupported };
  const understood = Object.keys({ ...cast.patch, ...details.patch }).length > 0;
  const reason =
    unsupported.join(' ') || (understood ? '이미 그렇게 되어 있어요.' : '규칙 기반 데모가 알아듣지 못한 요청이에요.');
  return { refused: reason, offers: offersFor(current) };
}
