import assert from 'node:assert/strict';
import { after, before, test } from 'node:test';
import { openSite } from '../tools/testing/browser.ts';
import { unknownFacts } from './core/cards/card.ts';
import { DEMO_DECKS } from './core/demo/decks.ts';
import { button, cardsIn, press, pressButton, QUICK_SCREEN, waitForCount } from './uniare.support.ts';

const MEGABYTE = 1024 * 1024;

let site;
before(async () => {
  site = await openSite({ pages: ['uniare'] });
});
after(() => site.close());

/** A fixed secret, so that solo games are always dealt alike. */
function fixChance() {
  crypto.getRandomValues = (bytes) => bytes.fill(1);
}

async function visit(options) {
  return site.visit('uniare.html', {
    realFrames: true,
    beforeLoad: fixChance,
    ...options,
    context: { ...QUICK_SCREEN, ...options.context },
  });
}

async function store(page, key, value) {
  await page.evaluate(
    ([name, text]) => localStorage.setItem(name, text),
    [`nori.uniare.${key}`, JSON.stringify(value)],
  );
}

const thousandCards = (facts) =>
  Array.from({ length: 1000 }, (_, index) => facts(`OLD-1-${String(index).padStart(3, '0')}`));

async function keepHands(page) {
  await pressButton(page, '이 손패로 시작');
  await pressButton(page, '이 손패로 시작');
  await button(page, '추가 드로우').waitFor();
}

async function startPractice(page) {
  await pressButton(page, '연습 시작');
  await keepHands(page);
}

async function pressOn(card, ...keys) {
  await card.hover();
  for (const key of keys) await card.page().keyboard.press(key);
}

/** Searches the deck for each card by name, and presses a key on it. */
async function fetchCards(page, ...moves) {
  await page.keyboard.press('c');
  for (const [name, key] of moves) await pressOn(cardsIn(page, '.tray').filter({ hasText: name }).first(), key);
  await pressButton(page, '찾기를 끝내고 셔플');
}

test('solo plays from disk by drag and by key, and resumes after a refresh', async () => {
  const player = await visit({ from: 'disk', size: 'desktop', context: { reducedMotion: 'no-preference' } });
  const { page } = player;
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 20 });
  await page.getByText('온라인 대전에는 rooms 서버가 필요합니다').waitFor();
  await startPractice(page);
  const characters = cardsIn(page, '.hand-tray').filter({ hasNotText: /EVENT|SITE/ });
  await characters.first().dragTo(page.locator('.near .front'));
  const fighter = cardsIn(page, '.near .front');
  await page.locator('.near .front .card.rested').waitFor();
  const printed = Number(await fighter.locator('.bp').textContent());
  await pressOn(fighter, 'r', '=', '.', 'k', 'z');
  assert.equal(Number(await fighter.locator('.bp').textContent()), printed + 1000);
  assert.match(await fighter.getAttribute('class'), /^card stacked/);
  await page.keyboard.press('Control+z');
  assert.doesNotMatch(await fighter.locator('.card-name').textContent(), /건너뜀/);

  for (let played = 0; played < 4; played++) await pressOn(characters.first(), 'e', 'd');
  await pressOn(characters.first(), 'e');
  await page.getByText('라인이 가득 찼습니다').waitFor();
  await page.locator('dialog .gallery button').first().click();
  await waitForCount(page, '.near .removal', 1);

  const partner = cardsIn(page, '.near .energy').last();
  const handlesOf = (...cards) => Promise.all(cards.map((card) => card.getAttribute('data-handle')));
  const [stepping, advancing] = await handlesOf(fighter, partner);
  await fighter.dragTo(partner);
  await pressButton(page, '라인 맞바꾸기');
  assert.deepEqual(await handlesOf(fighter, partner), [advancing, stepping]);
  await page.keyboard.press('Control+z');

  await page.keyboard.press('3');
  const looked = cardsIn(page, '.tray');
  const third = await looked.nth(2).locator('.card-name').textContent();
  await looked.nth(2).dragTo(looked.first());
  await pressButton(page, '이 순서로 덱 위에');
  await page.keyboard.press('d');
  assert.equal(await cardsIn(page, '.hand-tray').last().locator('.card-name').textContent(), third);
  await page.keyboard.press('c');
  await looked.first().dragTo(page.locator('.hand-tray .zone'));
  await player.screenshot('uniare-search');
  await pressButton(page, '찾기를 끝내고 셔플');

  const [resting, tabbedTo] = [0, 1].map((index) => cardsIn(page, '.hand-tray').nth(index));
  const [wanted] = await handlesOf(tabbedTo);
  await resting.focus();
  await pressOn(resting, 'Tab', 'x');
  await page.locator(`.near .removal [data-handle="${wanted}"]`).waitFor();

  await fighter.dragTo(page.locator('.far .front'));
  await pressButton(page, /^대미지/);
  await cardsIn(page, '.life-choice').first().click();
  await page.reload();
  await page.locator('.near .slot .card.triggering').waitFor();
  await cardsIn(page, '.far .front').click();
  await pressButton(page, '지목');
  // The seat changes to the card's owner, who is the one to act on it.
  await page.locator('.near .front .card.pointed').waitFor();
  await player.screenshot('uniare-table');
  assert.deepEqual(await player.accessibilityFaults(), []);
  await pressButton(page, /^장외로$/);
  await page.locator('.near .slot .card.triggering').waitFor();
  assert.equal(await cardsIn(page, '.far .front').count(), 0);
  await player.close();
});

test('a blue Color trigger offers the characters within its reach, and their owner takes the chosen one to hand', async () => {
  const player = await visit({ from: 'disk', size: 'desktop' });
  const { page } = player;
  await startPractice(page);
  await fetchCards(page, ['호랑이 장군 범', 'f'], ['문지기 마루', 'e'], ['명궁 소리', 'f']);
  await pressOn(cardsIn(page, '.near .front').last(), '/');
  await page.locator('dialog .gallery button').click();
  await pressButton(page, '자리 바꾸기');
  await fetchCards(page, ['별지기 부엉', 'l']);
  await pressButton(page, '자리 바꾸기');
  await pressOn(cardsIn(page, '.near .front').first(), 'r', 'a');
  await pressButton(page, '대미지 1');
  await cardsIn(page, '.life-choice').first().click();
  await pressButton(page, '트리거 발동');
  await page.locator('dialog .gallery button').waitFor();
  await player.screenshot('uniare-choose');
  await page.locator('dialog .gallery button', { hasText: '문지기 마루' }).click();
  await pressButton(page, /^손패로$/);
  await page.getByText('트리거 처리가 끝났으면').waitFor();
  await page.getByText('프론트 라인 → 손패: 문지기 마루').last().waitFor();
  await player.close();
});

/** The computer's pauses are the only timers of these lengths. */
function hurryComputer() {
  crypto.getRandomValues = (bytes) => bytes.fill(1);
  const { setTimeout: wait } = globalThis;
  globalThis.setTimeout = (run, milliseconds) => wait(run, [750, 1500].includes(milliseconds) ? 0 : milliseconds);
}

test('on a sideways phone the computer plays its turns, across a refresh, and its cards can be moved for it', async () => {
  const context = { hasTouch: true, isMobile: true };
  const player = await visit({ from: 'disk', size: { width: 844, height: 390 }, context, beforeLoad: hurryComputer });
  const { page } = player;
  const turnOver = async (turn) => {
    await pressButton(page, '턴 종료');
    await page.getByRole('heading', { name: turn }).waitFor();
  };
  await pressButton(page, '컴퓨터와 대전');
  await pressButton(page, '이 손패로 시작');
  await pressButton(page, '메인 페이즈로');
  await turnOver('3턴');
  const theirs = cardsIn(page, '.far .energy');
  const count = await theirs.count();
  assert.ok((await theirs.first().boundingBox()).width >= 44);
  await press(theirs.first());
  await pressButton(page, /^장외$/);
  await waitForCount(page, '.far .energy', count - 1);
  await pressButton(page, '되돌리기');
  await waitForCount(page, '.far .energy', count);

  await page.reload();
  await cardsIn(page, '.hand-tray').first().press('s');
  await pressButton(page, '메인 페이즈로');
  await turnOver('5턴');
  await cardsIn(page, '.hand-tray').first().press('s');
  await pressButton(page, '메인 페이즈로');
  await turnOver('6턴');
  await pressButton(page, '다른 대미지');
  await player.screenshot('uniare-sideways-damage');
  await pressButton(page, '대미지 3 받기');
  await page.locator('.near .life .count', { hasText: '4' }).waitFor();
  await waitForCount(page, '.near .slot', 1);
  await player.close();
});

test('one undo takes back the pick of a life card, with what the computer’s trigger did to the player', async () => {
  const player = await visit({ from: 'disk', size: 'desktop', beforeLoad: hurryComputer });
  const { page } = player;
  await pressButton(page, '컴퓨터와 대전');
  await pressButton(page, '이 손패로 시작');
  await button(page, '추가 드로우').waitFor();
  await pressButton(page, '자리 바꾸기');
  await fetchCards(page, ['별지기 부엉', 'l']);
  await pressButton(page, '자리 바꾸기');
  await fetchCards(page, ['문지기 마루', 'f']);
  await pressOn(cardsIn(page, '.near .front'), 'r', 'a');
  await cardsIn(page, '.life-choice').first().click();
  await waitForCount(page, '.far .sideline', 1);
  assert.equal(await cardsIn(page, '.near .front').count(), 0);
  await pressButton(page, '되돌리기');
  await waitForCount(page, '.life-choice', 8);
  assert.equal(await cardsIn(page, '.near .front').count(), 1);
  await player.close();
});

test('with no catalogue, an effect and then an unknown BP each hold the computer up, and the prompt says how to go on', async () => {
  const player = await visit({ from: 'disk', size: 'narrow', beforeLoad: hurryComputer });
  const { page } = player;
  await page.getByLabel('덱 리스트 붙여 넣기').fill(DEMO_DECKS[0].list.replaceAll('NRI', 'ABC'));
  await pressButton(page, '컴퓨터와 대전');
  await pressButton(page, '이 손패로 시작');
  await pressButton(page, '메인 페이즈로');
  await pressButton(page, '턴 종료');
  await page.getByRole('heading', { name: '3턴' }).waitFor();
  await press(cardsIn(page, '.far .energy').first());
  await pressButton(page, 'BP·에너지 입력');
  await pressButton(page, '4500');
  await pressButton(page, '저장');
  await page.locator('.far .energy .bp', { hasText: '4500' }).first().waitFor();

  await cardsIn(page, '.far .energy').first().press('f');
  await cardsIn(page, '.hand-tray').first().press('f');
  await cardsIn(page, '.hand-tray').first().press('p');
  await pressOn(cardsIn(page, '.near .front'), 'r', 'a');
  await page.getByText('효과를 처리한 뒤 장외에 놓으세요').waitFor();
  await pressButton(page, /^장외로$/);
  await page.getByText('배틀 결과를 직접 골라').waitFor();
  await player.screenshot('uniare-narrow-judge');
  await pressButton(page, '상대 캐릭터 퇴장');
  await waitForCount(page, '.far .sideline', 1);
  await player.close();
});

test('the BP typed in for an unknown card is offered again in the next game, and the 1,001st says which it pushes out', async () => {
  const player = await visit({ from: 'disk', size: 'narrow' });
  const { page } = player;
  await store(
    page,
    'typed',
    thousandCards((number) => ({ number, bp: 500 })),
  );
  await page.reload();
  await page.getByLabel('덱 리스트 붙여 넣기').fill(DEMO_DECKS[0].list.replaceAll('NRI', 'ABC'));
  await startPractice(page);
  await cardsIn(page, '.hand-tray').first().press('f');
  await pressButton(page, 'BP·에너지 입력');
  await pressButton(page, '3500');
  await pressButton(page, '저장');
  await page.getByRole('alert').getByText('가장 오래된 수치를 지웠습니다: OLD-1-000').waitFor();
  await page.evaluate(() => {
    location.hash = 'lobby';
  });
  await pressButton(page, '연습 시작');
  await pressButton(page, '확인');
  await keepHands(page);
  await cardsIn(page, '.hand-tray').first().press('f');
  await page.locator('.near .front .bp', { hasText: '?' }).waitFor();
  await pressButton(page, '그대로 적용');
  await page.locator('.near .front .bp', { hasText: '3500' }).waitFor();
  await player.close();
});

test('on the smallest phone the hand never covers AP, and ending the turn asks for the cards over eight', async () => {
  const player = await visit({
    from: 'plain-http',
    size: 'narrow',
    expectErrors: /404/,
  });
  const { page } = player;
  assert.deepEqual(await player.accessibilityFaults(), []);
  await startPractice(page);
  for (const action of ['프론트 라인에 등장', '에너지 라인에 등장']) {
    await press(
      cardsIn(page, '.hand-tray')
        .filter({ hasNotText: /EVENT|SITE/ })
        .first(),
    );
    await pressButton(page, action);
  }
  await press(cardsIn(page, '.near .deck'));
  await player.screenshot('uniare-narrow-deck');
  assert.deepEqual(await player.accessibilityFaults(), []);
  await press(page.getByRole('group', { name: '위에서 보기' }).getByRole('button', { name: '4' }));
  await player.screenshot('uniare-narrow-look');
  for (let taken = 0; taken < 4; taken++) await pressButton(page, '공개하고 손패로');
  const [ap, hand] = await Promise.all(['.near .ap', '.hand-tray'].map((zone) => page.locator(zone).boundingBox()));
  assert.ok(ap.y + ap.height <= hand.y);
  await player.screenshot('uniare-narrow-table');
  assert.deepEqual(await player.accessibilityFaults(), []);
  await pressButton(page, '턴 종료');
  await press(page.locator('dialog .gallery button').first());
  await waitForCount(page, '.far .removal', 1);
  await player.close();
});

test('the lobby explains a bad list, takes a dropped catalogue and image, and keeps a built deck', async () => {
  const player = await visit({ from: 'disk', size: 'desktop', context: { locale: 'en-GB' } });
  const { page } = player;
  const box = page.getByLabel('Paste a deck list');
  await box.fill('4 x ABC-1-001\nfour x ???');
  await page.getByText('Line 2: cannot read "four x ???"').waitFor();
  assert.equal(await button(page, 'Start practice').isDisabled(), true);

  await box.fill('4 x ABC-1-001 Vixen');
  await page.locator('.deck-spread', { hasText: 'Vixen' }).waitFor();
  await page.evaluate(async () => {
    const dataTransfer = new DataTransfer();
    const canvas = new OffscreenCanvas(5, 7);
    canvas.getContext('2d');
    dataTransfer.items.add(new File([await canvas.convertToBlob()], 'ua09bt_abc-1-002.PNG'));
    dataTransfer.items.add(new File(['number,name,trigger\nABC-1-001,Fox,Final\nABC-1-002,Owl,Final\n'], 'cards.csv'));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  });
  await page.locator('.panel', { hasText: 'cards.csv: read 2 printings' }).waitFor();
  await pressButton(page, 'Builder');
  await page.getByRole('searchbox').fill('owl');
  assert.equal(await page.locator('.pool li').count(), 1);
  await pressButton(page, 'Add Owl');
  await page.getByText('5 Final triggers').waitFor();
  await page.getByLabel('Deck name').fill('Birds');
  await pressButton(page, 'Save');
  assert.deepEqual(await player.accessibilityFaults(), []);

  await pressButton(page, 'To the lobby');
  await pressButton(page, 'Ember Festival');
  await page.reload();
  await pressButton(page, 'Birds');
  assert.equal(await box.inputValue(), '4 x ABC-1-001\n1 x ABC-1-002\n');
  await page.getByText('5 Final triggers').waitFor();
  await page.locator('.deck-spread').scrollIntoViewIfNeeded();
  await page.waitForFunction(() => document.querySelector('.deck-spread img')?.naturalWidth === 5);
  await player.close();
});

test('saved decks, remembered names, replays and images each say why, just past their limit', async () => {
  const player = await visit({ from: 'disk', size: 'narrow', context: { locale: 'en-GB' } });
  const { page } = player;
  const told = (reason) => page.getByRole('alert').getByText(reason).waitFor();
  const saved = Array.from({ length: 99 }, (_, index) => ({ name: String(index), list: '' }));
  await store(page, 'decks', { version: 1, current: saved[0], saved });
  await store(page, 'hints', thousandCards(unknownFacts));
  await page.reload();
  await page.getByLabel('Paste a deck list').fill('4 ABC-1-001 Fox');
  await told('Forgot the oldest: OLD-1-000.');
  const name = page.getByLabel('Deck name');
  for (const [typed, reason] of [
    ['n'.repeat(41), `Saved “${'n'.repeat(40)}”`],
    ['One too many', 'You can save 100 decks'],
  ]) {
    await name.fill(typed);
    await name.press('Enter');
    await told(reason);
  }

  async function drop({ name, start = '', bytes = 1, copies = 1 }, reason) {
    await page.evaluate(
      ([name, start, bytes, copies]) => {
        const file = new File([start, new Uint8Array(bytes - start.length)], name);
        const dataTransfer = { types: ['Files'], files: Array(copies).fill(file) };
        dispatchEvent(Object.assign(new Event('drop'), { dataTransfer }));
      },
      [name, start, bytes, copies],
    );
    await told(reason);
  }
  await drop({ name: 'game.json', start: '{"secret":', bytes: 2 * MEGABYTE + 1 }, 'larger than 2 MB');
  await drop({ name: 'ABC-1-001.png', bytes: 20 * MEGABYTE + 1 }, 'Images skipped: 1');
  await drop({ name: 'ABC-1-001.png', copies: 5001 }, 'at most 5000 images');
  await page.getByText('0 card images').waitFor();
  await player.close();
});
