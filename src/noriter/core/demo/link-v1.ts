import type { Genre } from '../../../protocol/pipeline.ts';
import { readPrompt } from './read-prompt.ts';
import { readRevision } from './read-revision.ts';
import type { Recipe } from './recipe.ts';
import { buildVocabulary } from './vocabulary.ts';
import { LINK_V1_GLOSSES } from './words/link-v1-glosses.ts';

const VOCABULARY = buildVocabulary(LINK_V1_GLOSSES);

/** The game that the sentences of a version 1 link made when the link was sent. */
export function recipeOfLinkV1(requirement: string, genre: Genre | null, requests: string[]): Recipe {
  let { recipe } = readPrompt(requirement, genre ?? undefined, VOCABULARY);
  for (const request of requests) {
    const revision = readRevision(request, recipe, VOCABULARY);
    if ('recipe' in revision) ({ recipe } = revision);
  }
  return recipe;
}
