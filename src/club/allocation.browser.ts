import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { openSite } from '../tools/testing/browser.ts';
import { quietestFrame } from './allocation.support.ts';
import { enterClub } from './club.support.ts';
import { dropDraws, potOn } from './frame-cost.support.ts';

const site = await openSite({ pages: ['club'] });
after(() => site.close());

const guest = await enterClub(site, 'club.html', {
  beforeLoad: () => {
    crypto.getRandomValues = (values) => values.fill(9);
    localStorage.setItem('nori.club.quality', '"high"');
    // The sounds are then prepared at once, and not under the profiler, where each would take seconds.
    const later = setTimeout;
    globalThis.setTimeout = (work) => later(work);
  },
});
const { keyboard } = guest.page;
await dropDraws(guest);
// A key opens the sound, which then follows the camera on every frame.
await guest.press('Shift');

const makers = async () => (await quietestFrame(guest)).makers;

async function holding(keys, seconds, measure) {
  for (const key of keys) await keyboard.down(key);
  await guest.step(seconds);
  const measured = await measure();
  for (const key of keys) await keyboard.up(key);
  return measured;
}

test('a frame behind the start menu makes no object', async () => {
  assert.deepEqual(await makers(), []);
});

test('nor does one of a rolling shot, with the pocket camera on', async () => {
  await potOn(guest, 'eight-ball');
  await guest.playUntil('pocketInset.value', 0.1);
  assert.deepEqual(await makers(), []);
});

test('nor of its replay, whose timeline still follows it', async () => {
  await guest.playUntil('club.table.phase.value === "ready"');
  await guest.press('KeyV');
  await guest.step(1.4);
  assert.deepEqual(await makers(), []);
  const { time, end } = await guest.read('JSON.parse(JSON.stringify(club.replay.current.value.playback))');
  const { value, min, filled } = await guest.page.locator('.timeline input').evaluate((slider) => ({
    value: slider.valueAsNumber,
    min: Number(slider.min),
    filled: Number.parseFloat(getComputedStyle(slider).getPropertyValue('--filled')) / 100,
  }));
  assert.ok(time > 0 && Math.abs(value - time) <= 0.005, `the slider is at ${value}, and the shot at ${time}`);
  assert.ok(Math.abs(filled - (time - min) / (end - min)) < 0.002, `${filled} is filled`);
  await guest.press('KeyV');
});

test('nor of walking and turning', async () => {
  assert.deepEqual(await holding(['KeyA', 'ArrowLeft'], 0.1, makers), []);
});

test('bent over the cue, only a change of aim makes any: it is a new shot to predict', async () => {
  await guest.press('KeyT', 'KeyQ');
  assert.deepEqual(await makers(), []);
  const whileAiming = await holding(['ArrowLeft'], 0.3, makers);
  assert.ok(whileAiming.some((files) => files.includes('physics/guide.js')));
  assert.ok(!whileAiming.some((files) => files.includes('vendor/preact.js')), 'the interface is rendered again');
  await guest.press('KeyE');
});

for (const game of ['darts', 'dice', 'whisky', 'roulette']) {
  test(`a frame of ${game} makes no object`, async () => {
    await guest.read(`barGames.enter('${game}')`);
    await guest.step(2);
    assert.deepEqual(await holding(['Space'], 0.6, makers), []);
    await guest.playUntil(`!barGames.games.get('${game}').busy.value`);
    await guest.press('KeyS');
  });
}

test('nor does one of the computer lining a shot up', async () => {
  await guest.read(`club.spectate('snooker')`);
  await guest.playUntil('club.table.phase.value === "lining"', 0.1);
  assert.deepEqual(await makers(), []);
});
