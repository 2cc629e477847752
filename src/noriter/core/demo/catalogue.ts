import type { Archetype } from '../pipeline/contracts.ts';
import { blocks } from './catalogue/blocks.ts';
import { breaker } from './catalogue/breaker.ts';
import { catcher } from './catalogue/catcher.ts';
import { climber } from './catalogue/climber.ts';
import { defence } from './catalogue/defence.ts';
import type { CatalogueEntry } from './catalogue/entry.ts';
import { flyer } from './catalogue/flyer.ts';
import { match } from './catalogue/match.ts';
import { merge } from './catalogue/merge.ts';
import { pairs } from './catalogue/pairs.ts';
import { racer } from './catalogue/racer.ts';
import { runner } from './catalogue/runner.ts';
import { shooter } from './catalogue/shooter.ts';
import { snake } from './catalogue/snake.ts';
import { survivor } from './catalogue/survivor.ts';
import { whack } from './catalogue/whack.ts';

export const CATALOGUE: Record<Archetype, CatalogueEntry> = {
  survivor,
  shooter,
  breaker,
  merge,
  blocks,
  defence,
  runner,
  flyer,
  snake,
  whack,
  catcher,
  racer,
  climber,
  pairs,
  match,
};
