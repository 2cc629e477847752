import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NO_INPUT } from '../../kit/engine/session.ts';
import { endlessGame } from '../trials.support.ts';

test('a crumbled ledge lets the hero through, then comes back, so nobody is stranded below it', () => {
  const session = endlessGame('climber').start(1);
  const { ledges } = session.state;
  const crumbling = { ...ledges[0], kind: 'crumbling', y: 500 };
  ledges.splice(1, ledges.length - 2, crumbling);
  const landings = [];
  while (session.seconds < 4) {
    const wasFalling = session.state.hero.rise < 0;
    session.step(NO_INPUT);
    const { hero } = session.state;
    if (wasFalling && hero.rise > 0) landings.push(hero.y < crumbling.y ? 'ledge' : 'ground');
  }
  assert.deepEqual(landings.slice(0, 4), ['ledge', 'ground', 'ground', 'ledge']);
});
