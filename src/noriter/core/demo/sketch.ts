import { withParticle } from '../../../kernel/particles.ts';
import type { Genre } from '../../../protocol/pipeline.ts';
import { ARCHETYPES } from '../pipeline/contracts.ts';
import { CATALOGUE } from './catalogue.ts';
import { readPrompt } from './read-prompt.ts';
import { type Recipe, settingsOf } from './recipe.ts';

export interface Sketch {
  recipe: Recipe;
  /** The first thing that cannot be done, or else the game's title. */
  remark: string;
  /** The kinds of game to choose from, when the prompt names none that can be made. */
  kinds?: string[];
}

const KINDS = ARCHETYPES.map((archetype) => CATALOGUE[archetype].label);

/** What a prompt will become, for someone who is still typing it. */
export function sketch(requirement: string, genre?: Genre): Sketch {
  const { recipe, stated, unsupported } = readPrompt(requirement, genre);
  const { title } = settingsOf(recipe);
  const particle = withParticle(title, '이').slice(title.length);
  const isLost = unsupported.length > 0 && !stated.includes('archetype');
  return { recipe, remark: unsupported[0] ?? `‘${title}’${particle} 되겠네요!`, kinds: isLost ? KINDS : undefined };
}
