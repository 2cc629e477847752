import type { Genre } from '../../../../protocol/pipeline.ts';
import type { Settings, SoundName, ThemeName } from '../../../kit/kit.d.ts';
import type { CastName } from '../words/cast.ts';
import type { Mechanic } from '../words/cues.ts';

/** In texts, `{hero:이}` is the role's name with the particle that suits it. */
export interface CatalogueEntry {
  label: string;
  genre: Genre;
  title: string;
  help: string;
  rules: string[];
  controls: string[];
  loss: string;
  /** What `progress` counts, and the words that people count it in. */
  measure: { label: string; unit: string; counters: RegExp };
  /** Each switchable mechanic, with its rule. */
  mechanics: Partial<Record<Mechanic, string>>;
  /** What each speed setting moves. */
  speeds: { enemySpeed: string; heroSpeed?: string };
  /** What sets the pace, if not the enemies: a hero who moves unbidden, or a clock that runs at their speed. */
  pacedBy?: 'hero' | 'clock';
  state: Record<string, string>;
  sounds: Partial<Record<SoundName, string>>;
  defaults: {
    hero: CastName;
    enemy: CastName;
    item: CastName;
    theme: ThemeName;
    lives: number;
    goal: Settings['goal'];
    mechanics: Mechanic[];
  };
}

export const KILLS = /^(마리|명|킬|대|kills?|enemies)$/;
export const METRES = /^(m|미터|meters?|metres?)$/;
