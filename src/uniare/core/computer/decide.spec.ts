import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as v from 'valibot';
import { moveSchema } from '../../../protocol/rooms.ts';
import { unknownFacts } from '../cards/card.ts';
import { packDeck } from '../decks/pack.ts';
import { readDeck } from '../decks/read.ts';
import { DEMO_DECKS, withDemoCards } from '../demo/decks.ts';
import { adviceOn, timingAdvice } from '../game/advice.ts';
import { distinctDecks, playAll, SECRET, startedGame, withField } from '../game/games.support.ts';
import { deal, play } from '../game/reducer.ts';
import { pairOf } from '../game/state.ts';
import { viewGame } from '../game/view.ts';
import { decide } from './decide.ts';

const MOST_MOVES = 1000;
const catalogue = withDemoCards([]);
const demoFacts = (code) => catalogue.get(code);
const DECKS = DEMO_DECKS.map(({ list }) => packDeck(readDeck(list).entries));

/** Both seats are the computer's, and every move is checked against the rules that the table only warns of. */
function playOut(seed, decks) {
  let game = deal(String(seed).padStart(64, '0'), decks);
  while (!game.outcome) {
    const decision = [0, 1]
      .map((seat) => decide(viewGame(game, seat), seat, demoFacts))
      .find((moves) => moves.length > 0);
    assert.ok(decision && game.moves.length < MOST_MOVES, `game ${seed} is stuck`);
    for (const [seat, move] of decision) {
      const view = viewGame(game, seat);
      const advice = adviceOn(move, view.sides[seat], demoFacts) ?? timingAdvice(move, view, seat);
      assert.equal(advice, undefined, `game ${seed}: ${JSON.stringify(move)}`);
      game = play(game, seat, v.parse(moveSchema, move));
    }
  }
  return game;
}

test('two computers play whole games to a win on life, within the rules, and use the game’s moves', () => {
  const games = Array.from({ length: 12 }, (_, seed) => playOut(seed, seed % 2 ? DECKS : DECKS.toReversed()));
  assert.deepEqual(new Set(games.map(({ outcome }) => outcome.reason)), new Set(['life']));
  const made = new Set(games.flatMap(({ moves }) => moves.map(([, move]) => move.type)));
  for (const type of ['extraDraw', 'phase', 'raid', 'block', 'point', 'boost', 'endBattle'])
    assert.ok(made.has(type), type);
});

const printed = (bySeat) => (code) => ({ ...unknownFacts(code), kind: 'character', ...bySeat[Number(code[2])] });
const answerOf = (game, bySeat) => decide(viewGame(game, 1), 1, printed(bySeat)).map(([, move]) => move);
const field = withField(withField(startedGame(), 0, 1), 1, 1);
const [attacker, blocker] = field.table.sides.map((side) => side.front[0].handle);
const attacked = play(field, 0, { type: 'attack', card: attacker });

test('it blocks what it can beat, and gives up a character only when life is low and that would save some', () => {
  const block = [{ type: 'block', card: blocker }];
  const take = (amount) => [{ type: 'takeDamage', amount }];
  const lowOnLife = playAll(
    attacked,
    1,
    ...Array(4).fill({ type: 'move', cards: [{ pile: 'life', index: 0 }], to: 'hand' }),
  );
  assert.deepEqual(answerOf(attacked, [{ bp: 2000 }, { bp: 2500 }]), block);
  assert.deepEqual(answerOf(attacked, [{ bp: 2000, keywords: ['damage2'] }, { bp: 2000 }]), take(2));
  assert.deepEqual(answerOf(lowOnLife, [{ bp: 2000 }, { bp: 2000 }]), block);
  assert.deepEqual(answerOf(lowOnLife, [{ bp: 2000, keywords: ['impact'] }, { bp: 2000 }]), take(1));
});

test('it waits while the player is in the middle of an effect, or a BP is unknown', () => {
  const strengths = [{ bp: 2000 }, { bp: 2500 }];
  assert.deepEqual(answerOf(field, strengths), []);
  assert.deepEqual(answerOf(play(attacked, 0, { type: 'search' }), strengths), []);
  assert.deepEqual(answerOf(play(attacked, 1, { type: 'block', card: blocker }), [{}, { bp: 2500 }]), []);
});

test('it obeys the trigger that points at its character', () => {
  const hit = play(play(field, 0, { type: 'takeDamage', amount: 1 }), 1, { type: 'pickLife', index: 0 });
  const pointed = play(hit, 0, { type: 'point', target: blocker });
  const blue = [{ trigger: 'Color', color: 'blue' }, {}];
  assert.deepEqual(
    [answerOf(hit, blue), answerOf(pointed, blue)],
    [[], [{ type: 'move', cards: [blocker], to: 'hand' }]],
  );
});

/** All the moves that the computer makes in its turn, against a player who blocks nothing. */
function turnOf(start, factsOf) {
  let game = start;
  while (game.table.active === 1) {
    const unblocked = [[0, { type: 'endBattle' }]];
    for (const [seat, move] of game.table.battle ? unblocked : decide(viewGame(game, 1), 1, factsOf))
      game = play(game, seat, move);
  }
  return game.moves.slice(start.moves.length).map(([, move]) => move);
}

test('where a catalogue gives no generated energy, each card on its energy line counts for one', () => {
  const game = play(withField(startedGame(), 1, 2, 'energy'), 0, { type: 'endTurn' });
  const plays = (requiredEnergy) => turnOf(game, printed([{}, { requiredEnergy }])).some((move) => move.pay);
  assert.deepEqual([2, 3].map(plays), [true, false]);
});

test('a copy that has just entered lends no attacks to one with Double Attack', () => {
  const copies = pairOf((seat) => ({ main: Array(50).fill(`TS${seat}-1-100`), ap: distinctDecks()[seat].ap }));
  const keep = { type: 'settle', mulligan: false };
  const started = play(play(deal(SECRET, copies), 0, keep), 1, keep);
  const game = play(withField(withField(started, 1, 1), 1, 4, 'energy'), 0, { type: 'endTurn' });
  const moves = turnOf(game, printed([{}, { keywords: ['doubleAttack'], generatedEnergy: 2 }]));
  const veteran = game.table.sides[1].front[0].handle;
  assert.ok(moves.some((move) => move.pay && move.to === 'front'));
  assert.deepEqual(
    moves.filter(({ type }) => type === 'attack').map(({ card }) => card),
    [veteran, veteran],
  );
});

test('it raids only onto the character that the card names', () => {
  const game = play(field, 0, { type: 'endTurn' });
  const base = game.table.sides[1].front[0].code;
  function raids(text) {
    const factsOf = (code) => ({
      ...unknownFacts(code),
      ...(code === base ? { name: 'Fox', affinity: 'Festival' } : { keywords: ['raid'], text }),
    });
    return decide(viewGame(game, 1), 1, factsOf)[0][1].type === 'raid';
  }
  const texts = [
    '[Raid] <Owl>/<Fox> Move up.',
    '[レイド]〈Fox〉',
    '[Raid] [Festival]',
    '[Raid] <Owl>\n<Fox> gains 500 BP.',
  ];
  assert.deepEqual(texts.map(raids), [true, true, true, false]);
});
