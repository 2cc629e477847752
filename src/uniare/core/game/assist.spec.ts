import assert from 'node:assert/strict';
import { test } from 'node:test';
import { unknownFacts } from '../cards/card.ts';
import { adviceOn, timingAdvice, wouldLose } from './advice.ts';
import { fadedCharacter, generatedEnergy, seatToAct, statOf } from './assist.ts';
import { clashOf, directDamage, impactDamage, mayFightAgain } from './clash.ts';
import { playAll, startedGame, withField } from './games.support.ts';
import { play } from './reducer.ts';
import { viewGame } from './view.ts';

const printed = (facts) => (code) => ({ ...unknownFacts(code), kind: 'character', color: 'red', apCost: 1, ...facts });
const sideOf = (game) => viewGame(game, 0).sides[0];

test('an unknown BP or energy can be typed in, and boosts add to it', () => {
  const game = withField(startedGame(), 0, 2, 'energy');
  const card = sideOf(game).energy[0].handle;
  const side = sideOf(
    playAll(
      game,
      0,
      { type: 'fillIn', card, bp: 2500, energy: 2 },
      { type: 'boost', card, stat: 'bp', amount: 500, until: 'turn' },
    ),
  );
  assert.deepEqual(
    side.energy.map((each) => statOf(each, 'bp', side, unknownFacts)),
    [3000, null],
  );
  assert.deepEqual(generatedEnergy(side, unknownFacts), { byColor: new Map([[null, 2]]), unknown: 1 });
});

test('costs, Step and sites bring advice', () => {
  const side = sideOf(withField(withField(startedGame(), 0, 2, 'energy'), 0, 1));
  const playing = { type: 'move', cards: [side.hand[0].handle], to: 'front', pay: 1 };
  const stepping = { type: 'move', cards: [side.front[0].handle], to: 'energy' };
  const advice = (move, facts) => adviceOn(move, side, printed({ generatedEnergy: 1, ...facts }));
  assert.equal(advice(playing, { requiredEnergy: 2 }), undefined);
  assert.equal(advice(playing, { requiredEnergy: 3 }), 'energyShort');
  assert.equal(advice(playing, { requiredEnergy: 3, generatedEnergy: null }), undefined);
  assert.equal(advice(playing, { apCost: 2 }), 'apShort');
  assert.equal(advice(playing, { kind: 'site' }), 'siteOnFront');
  assert.equal(advice(stepping, {}), 'noStep');
  assert.equal(advice(stepping, { keywords: ['step'] }), undefined);
  const swapping = { type: 'swap', card: side.energy[0].handle, other: side.front[0].handle };
  assert.equal(advice(swapping, {}), 'noStep');
  assert.equal(advice(swapping, { keywords: ['step'] }), undefined);
});

test('a raid onto a raider, and a card played or moved out of time, bring advice', () => {
  const game = withField(startedGame(), 0, 1, 'energy');
  const { hand, energy } = sideOf(game);
  const raiding = { type: 'raid', card: hand[0].handle, onto: energy[0].handle };
  const onto = (keywords) => adviceOn(raiding, sideOf(game), printed({ keywords }));
  assert.deepEqual([onto([]), onto(['raid'])], [undefined, 'raidOnRaid']);

  const playing = { type: 'move', cards: [hand[0].handle], to: 'front', pay: 1 };
  const advancing = { type: 'move', cards: [energy[0].handle], to: 'front' };
  const adviceAfter = (move) =>
    [playing, advancing].map((next) => timingAdvice(next, viewGame(play(game, 0, move), 0), 0));
  assert.deepEqual(adviceAfter({ type: 'phase', phase: 'movement' }), [undefined, undefined]);
  assert.deepEqual(adviceAfter({ type: 'phase', phase: 'main' }), [undefined, 'notMovementPhase']);
  assert.deepEqual(adviceAfter({ type: 'phase', phase: 'attack' }), ['notMainPhase', 'notMovementPhase']);
  assert.deepEqual(adviceAfter({ type: 'endTurn' }), ['notMainPhase', 'notMovementPhase']);
  const raided = play(game, 0, { ...raiding, pay: 1 });
  assert.equal(timingAdvice({ ...advancing, cards: [hand[0].handle] }, viewGame(raided, 0), 0), undefined);
});

test('damage follows the printed amounts, and Nullify Impact stops all of an Impact', () => {
  const clash = { attacker: { code: 'A' }, defender: { code: 'B' } };
  function dealt(attacker, defender = {}) {
    const factsOf = (code) => printed(code === 'A' ? attacker : defender)(code);
    return [directDamage(clash, factsOf), impactDamage(clash, factsOf)];
  }
  const keywords = ['impact', 'damage2'];
  assert.deepEqual(dealt({}), [1, 0]);
  assert.deepEqual(dealt({ keywords }), [2, 1]);
  assert.deepEqual(dealt({ keywords, damage: 3, impact: 2 }), [3, 2]);
  assert.deepEqual(dealt({ keywords, impact: 2 }, { keywords: ['nullifyImpact'] }), [2, 0]);
});

test('a character fades once its BP is lowered to nothing', () => {
  const game = withField(startedGame(), 0, 1);
  const card = sideOf(game).front[0].handle;
  const weakened = sideOf(play(game, 0, { type: 'boost', card, stat: 'bp', amount: -1000, until: 'turn' }));
  const faded = (bp) => fadedCharacter(weakened, printed({ bp }))?.handle;
  assert.deepEqual([1000, 1500, null].map(faded), [card, undefined, undefined]);
});

test('a tie in BP goes to the attacker', () => {
  const field = withField(withField(startedGame(), 0, 1), 1, 1);
  const [card, target] = field.table.sides.map((side) => side.front[0].handle);
  const game = play(field, 0, { type: 'attack', card, target });
  const wins = (state) => clashOf(viewGame(state, 0), printed({ bp: 2000 })).attackerWins;
  assert.equal(wins(game), true);
  assert.equal(wins(play(game, 1, { type: 'boost', card: target, stat: 'bp', amount: 500, until: 'turn' })), false);
});

test('taking the last life card is known to lose before it is done', () => {
  const take = { type: 'move', cards: [{ pile: 'life', index: 0 }], to: 'hand' };
  const twoLeft = playAll(startedGame(), 0, ...Array(5).fill(take));
  assert.equal(wouldLose(take, sideOf(twoLeft)), false);
  assert.equal(wouldLose(take, sideOf(play(twoLeft, 0, take))), true);
  assert.equal(playAll(twoLeft, 0, take, take).outcome.reason, 'life');
});

test('Double Attack is offered after the first attack of a turn, and not after the second', () => {
  const field = withField(startedGame(), 0, 1);
  const card = sideOf(field).front[0].handle;
  const offered = (game, keywords = ['doubleAttack']) =>
    mayFightAgain(viewGame(game, 0), 0, printed({ keywords }))?.handle;
  const once = play(field, 0, { type: 'attack', card });
  const twice = playAll(once, 0, { type: 'rest', cards: [card], rested: false }, { type: 'attack', card });
  const merelyRested = play(field, 0, { type: 'rest', cards: [card], rested: true });
  assert.equal(offered(once), card);
  assert.deepEqual([offered(once, ['doubleBlock']), offered(twice), offered(merelyRested)], Array(3).fill(undefined));
});

test('the game waits for the owner of a card that was pointed at, until they act', () => {
  const pointed = play(startedGame(), 0, { type: 'point', target: 2 });
  const answered = play(pointed, 1, { type: 'flip', card: { pile: 'life', index: 2 } });
  assert.deepEqual(
    [pointed, answered].map((game) => seatToAct(viewGame(game, 0))),
    [1, 0],
  );
});
