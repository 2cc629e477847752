import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DEMO_DECKS } from './core/demo/decks.ts';
import { fetchCards, openSoloSite, pressOn } from './solo.support.ts';
import { button, cardsIn, press, pressButton, waitForCount } from './uniare.support.ts';

const visit = await openSoloSite();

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
