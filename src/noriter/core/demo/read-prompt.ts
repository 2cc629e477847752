import { withParticle } from '../../../kernel/particles.ts';
import type { Genre } from '../../../protocol/pipeline.ts';
import type { Archetype } from '../pipeline/contracts.ts';
import { CATALOGUE } from './catalogue.ts';
import { readCast } from './read-cast.ts';
import { readDetails } from './read-details.ts';
import { defaultRecipe, type Reading, type Recipe } from './recipe.ts';
import { isRejected, type Mention } from './scan.ts';
import { parseSentence } from './sentence.ts';
import type { Vocabulary } from './vocabulary.ts';
import { CAST } from './words/cast.ts';
import { WEIGHTS } from './words/cues.ts';
import { VOCABULARY } from './words/glosses.ts';

export interface PromptReading {
  recipe: Recipe;
  /** The fields that the prompt set. The rest are assumed. */
  stated: (keyof Recipe)[];
  unsupported: string[];
}

/** The same word counts once, however often it is said. */
function scoreOf(archetype: Archetype, rivals: Archetype[], mentions: Mention[], tag?: Genre): number {
  const { genre, mechanics } = CATALOGUE[archetype];
  let score = tag === genre ? WEIGHTS.genre : 0;
  for (const mention of new Map(mentions.map((each) => [each.word, each])).values()) {
    if (mention.pointsTo?.archetype === archetype) score += mention.pointsTo.weight;
    if (mention.genre === genre) score += WEIGHTS.genre;
    const { mechanic } = mention;
    if (!mechanic || !mechanics[mechanic]) continue;
    const sharers = rivals.filter((other) => CATALOGUE[other].mechanics[mechanic]).length;
    score += sharers === 1 ? WEIGHTS.mechanic : WEIGHTS.hint / sharers;
  }
  return score;
}

function chooseArchetype(
  archetypes: Archetype[],
  mentions: Mention[],
  tag?: Genre,
): Reading & { archetype: Archetype } {
  const wanted = mentions.filter((mention) => !isRejected(mention));
  const scores = archetypes.map((archetype) => scoreOf(archetype, archetypes, wanted, tag));
  const best = Math.max(...scores);
  const archetype = archetypes[scores.indexOf(best)];
  const nearest = withParticle(CATALOGUE[archetype].label, '으로');
  const other = wanted.find(({ otherGame }) => otherGame)?.otherGame;
  if (other)
    return { archetype, patch: {}, unsupported: [`${other} 게임은 만들지 못해서, 가장 가까운 ${nearest} 대신해요.`] };
  // Anything chased, caught or gathered suits the arena, so that is an assumption and no failure.
  if (best === 0 && wanted.some(({ verb, menace }) => verb === 'enemy' || verb === 'item' || menace))
    return { archetype, patch: {}, unsupported: [] };
  if (best === 0) return { archetype, patch: {}, unsupported: [`맞는 게임 방식을 찾지 못해서 ${nearest} 대신해요.`] };
  return { archetype, patch: { archetype }, unsupported: [] };
}

/** A cat gets fish and a shark gets the sea, and nobody is their own enemy, unless the prompt says otherwise. */
function suitCast(base: Recipe, cast: Reading['patch']): Recipe {
  const { hero, enemy } = cast;
  const homes = [enemy, hero].map((name) => name && CAST[name].home);
  return {
    ...base,
    hero: enemy === base.hero ? 'dog' : base.hero,
    enemy: hero === base.enemy ? 'bat' : base.enemy,
    item: (hero && CAST[hero].likes) ?? base.item,
    theme: homes.find(Boolean) ?? base.theme,
    ...cast,
  };
}

export function readPrompt(requirement: string, tag?: Genre, vocabulary: Vocabulary = VOCABULARY): PromptReading {
  const sentence = parseSentence(requirement, vocabulary);
  const kind = chooseArchetype(vocabulary.archetypes, sentence.mentions, tag);
  const cast = readCast(sentence);
  const base = suitCast(defaultRecipe(kind.archetype), cast.patch);
  const details = readDetails(sentence, base, false);
  return {
    recipe: { ...base, ...details.patch },
    stated: Object.keys({ ...kind.patch, ...cast.patch, ...details.patch }) as (keyof Recipe)[],
    unsupported: [...new Set([...kind.unsupported, ...cast.unsupported, ...details.unsupported])],
  };
}
