import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unknownFacts } from '../cards/card.ts';
import { playAll, startedGame, withField } from './games.support.ts';
import { play } from './reducer.ts';
import { isTriggerSpent, strikeTargets, summonable, triggerEffectOf } from './trigger-effects.ts';
import { viewGame } from './view.ts';

const effectOf = (color, trigger = 'Color') => triggerEffectOf({ ...unknownFacts('ABC-1-001'), trigger, color });

/** Gives the cards, in order, the listed facts. */
function printedOn(cards, list) {
  return (code) => ({ ...unknownFacts(code), ...list[cards.findIndex((card) => card.code === code)] });
}

test('red reaches 2500 BP, blue 3500, and yellow and Special any character', () => {
  const [side] = viewGame(withField(startedGame(), 0, 4), 0).sides;
  const factsOf = printedOn(side.front, [{ bp: 2500 }, { bp: 3500 }, { bp: 4000 }, { bp: null }]);
  const reach = (effect) => [effect.fate, strikeTargets(effect, side, factsOf).map((card) => side.front.indexOf(card))];
  assert.deepEqual(reach(effectOf('red')), ['sideline', [0, 3]]);
  assert.deepEqual(reach(effectOf('blue')), ['hand', [0, 1, 3]]);
  assert.deepEqual(reach(effectOf('yellow')), ['freeze', [0, 1, 2, 3]]);
  assert.deepEqual(reach(effectOf('green', 'Special')), ['sideline', [0, 1, 2, 3]]);
  assert.deepEqual([effectOf(null), effectOf('red', 'Draw')], [undefined, undefined]);
});

test('green plays a small green character from the hand, and purple looks in the sideline', () => {
  const [side] = viewGame(startedGame(), 0).sides;
  const small = { kind: 'character', color: 'green', requiredEnergy: 2, apCost: 1 };
  const changes = [
    {},
    { requiredEnergy: 3 },
    { apCost: 2 },
    { kind: 'event' },
    { kind: 'site' },
    { color: 'red' },
    { color: 'purple' },
  ];
  const factsOf = printedOn(
    side.hand,
    changes.map((change) => ({ ...small, ...change })),
  );
  assert.deepEqual(summonable(effectOf('green'), side, factsOf), [side.hand[0]]);
  assert.deepEqual(summonable(effectOf('purple'), side, factsOf), []);
  assert.deepEqual(summonable(effectOf('purple'), { ...side, sideline: side.hand }, factsOf), [side.hand[6]]);
});

test('pointing spends one trigger, and not the one that waits behind it', () => {
  const pick = { type: 'pickLife', index: 0 };
  const hit = playAll(play(withField(startedGame(), 0, 1), 1, { type: 'takeDamage', amount: 2 }), 0, pick, pick);
  const [attacking, defending] = hit.table.sides;
  const pointed = play(hit, 1, { type: 'point', target: attacking.front[0].handle });
  const putAway = play(pointed, 1, { type: 'move', cards: [defending.slot[1].handle], to: 'sideline' });
  assert.deepEqual(
    [hit, pointed, putAway].map((game) => isTriggerSpent(game.log, 1)),
    [false, true, false],
  );
  assert.equal(isTriggerSpent(play(hit, 0, { type: 'point', target: 0 }).log, 1), false);
});

test('a trigger whose summons was taken back can be used again', () => {
  const hit = play(play(startedGame(), 1, { type: 'takeDamage', amount: 1 }), 0, { type: 'pickLife', index: 0 });
  const summoned = withField(hit, 1, 1);
  const undone = play(summoned, 1, { type: 'undo' });
  assert.deepEqual(
    [summoned, undone].map((game) => isTriggerSpent(game.log, 1)),
    [true, false],
  );
});
