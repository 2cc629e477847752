import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { breedsOf } from '../adoption.ts';
import { advance } from '../advance.ts';
import { anyVillage } from '../arbitrary.support.ts';
import { isAllowed, perform } from '../commands/perform.ts';
import { APTITUDES, JOBS } from '../data.ts';
import { foundVillage } from '../founding.ts';
import { play } from '../villages.support.ts';
import { bottleneck, foodShortage } from './bottleneck.ts';
import { nextGoal } from './goal.ts';
import { guideStep } from './guide.ts';

/** The command that a step of the guide or a remedy asks for. Undefined means wait. */
function commandFor(village, advice) {
  const { kind, cat, post, building, replacing } = advice ?? {};
  switch (kind) {
    case 'assign':
    case 'staff':
      return { type: 'assign', cat: cat.id, post: post ?? building, replacing: replacing?.id };
    case 'train': {
      const lessons = [JOBS[cat.post].aptitude, ...APTITUDES].filter(Boolean);
      return lessons
        .map((aptitude) => ({ type: 'train', cat: cat.id, aptitude }))
        .find((one) => isAllowed(village, one));
    }
    case 'adopt': {
      const newBreed = village.candidates.findIndex(({ breed }) => !breedsOf(village).has(breed));
      return { type: 'adopt', candidate: Math.max(0, newBreed) };
    }
    case 'build':
    case 'upgrade':
      return { type: 'build', building };
    case 'collect':
    case 'unload':
      return { type: 'collect' };
    case 'festival':
      return { type: 'holdFestival' };
    case 'growHall':
    case 'finish':
      return nextGoal(village).command;
    default:
      return undefined;
  }
}

function notesOf(village) {
  return [guideStep(village), foodShortage(village)?.remedy, bottleneck(village)?.remedy];
}

test('whichever cat arrives, doing only as advised reaches hall 2 within a quarter of an hour, fed from a kitchen', () => {
  for (let seed = 0; seed < 20; seed++) {
    let village = foundVillage(`guided ${seed}`, 0);
    while (village.hall === 1 && village.tick < 15 * 60) {
      const command = commandFor(village, guideStep(village) ?? bottleneck(village).remedy);
      village = advance(command ? play(village, command) : village, command ? 3 : 15);
    }
    assert.equal(village.hall, 2, `seed ${seed}`);
    assert.ok(village.achievements.includes('firstMeal'));
  }
});

test('collecting every five minutes and doing only as advised reaches hall 6 within three days', () => {
  for (let seed = 0; seed < 2; seed++) {
    let village = foundVillage(`advised ${seed}`, 0);
    while (village.hall < 6 && village.tick < 72 * 3600) {
      village = perform(advance(village, 300), { type: 'collect' }).village;
      for (const seen = new Set(); ; ) {
        const [step, food, need] = notesOf(village);
        const command = commandFor(village, step) ?? commandFor(village, food) ?? commandFor(village, need);
        if (!command) break;
        const position = JSON.stringify([village.cats, village.buildings, village.stock]);
        assert.ok(!seen.has(position), `The advice goes in circles: ${JSON.stringify(command)}`);
        seen.add(position);
        village = play(village, command);
      }
    }
    assert.equal(village.hall, 6, `seed ${seed}`);
  }
});

test('no village is advised to do what the rules refuse', () => {
  fc.assert(
    fc.property(anyVillage, (village) =>
      notesOf(village)
        .map((advice) => commandFor(village, advice))
        .every((command) => !command || isAllowed(village, command)),
    ),
    { seed: 9, numRuns: 200 },
  );
});
