import { withParticle } from '../../../kernel/particles.ts';
import type { Genre } from '../../../protocol/pipeline.ts';
import type { Archetype } from '../pipeline/contracts.ts';
import { CATALOGUE } from './catalogue.ts';
import type { Reading } from './recipe.ts';
import { isRejected, type Mention } from './scan.ts';
import { TYPECAST, WEIGHTS } from './words/cues.ts';

export interface Clues {
  mentions: Mention[];
  tag?: Genre;
  /** The roles that the prompt filled. */
  cast: Reading['patch'];
}

/** The same word counts once, however often it is said. */
function scoreOf(archetype: Archetype, rivals: Archetype[], { mentions, tag, cast }: Clues): number {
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
  const isTypecast = Object.entries(TYPECAST).some(
    ([name, part]) => part.archetype === archetype && cast[part.role] === name,
  );
  return isTypecast ? score + WEIGHTS.cast : score;
}

export function readArchetype(archetypes: Archetype[], clues: Clues): Reading & { archetype: Archetype } {
  const wanted = clues.mentions.filter((mention) => !isRejected(mention));
  const scores = archetypes.map((archetype) => scoreOf(archetype, archetypes, { ...clues, mentions: wanted }));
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
