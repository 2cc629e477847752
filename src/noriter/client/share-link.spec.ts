import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { GENRES } from '../../protocol/pipeline.ts';
import { makeShared } from './demo-games.ts';
import { readShareFragment, shareFragment } from './share-link.ts';

const FIRST_LINK = readFileSync(new URL('./fixtures/link-v1.txt', import.meta.url), 'utf8').trim();
const SECOND_LINK = readFileSync(new URL('./fixtures/link-v2.txt', import.meta.url), 'utf8').trim();
const FIRST_SCRIPT = {
  requirement: '고양이가 좀비를 피하며 생선을 모으는 게임',
  genre: '액션',
  requests: ['목숨 5개'],
};
const packed = (document) => `#game=${Buffer.from(JSON.stringify(document)).toString('base64url')}`;

test('a version 1 link opens, also with what a chat program adds after it', () => {
  for (const tail of ['', ').', '%20', '==', '&utm_source=chat']) {
    assert.deepEqual(readShareFragment(FIRST_LINK + tail), FIRST_SCRIPT);
  }
});

test('a version 1 link reads back key for key, since its best score is kept under a hash of that', () => {
  assert.equal(JSON.stringify(readShareFragment(FIRST_LINK)), JSON.stringify(FIRST_SCRIPT));
});

test('links of both versions make the game that was sent', async () => {
  for (const link of [FIRST_LINK, SECOND_LINK]) {
    const { plan, files } = await makeShared(readShareFragment(link));
    assert.equal(plan.title, '고양이의 좀비 서바이벌');
    assert.match(files['logic.js'], /lives: 5,/);
  }
});

test('a recipe that the agents could not have written is refused', async () => {
  const { recipe } = readShareFragment(SECOND_LINK);
  const faults = [
    { archetype: 'chess' },
    { lives: 10 },
    { difficulty: 2.5 },
    { heroSpeed: 0 },
    { title: '가'.repeat(61) },
  ];
  for (const fault of faults) {
    const link = shareFragment(FIRST_SCRIPT, { ...recipe, ...fault });
    await assert.rejects(makeShared(readShareFragment(link)), { code: 'NT-ERR-V008' });
  }
});

test('any words survive a link', () => {
  const words = fc.string({ unit: 'grapheme', minLength: 1 });
  const property = fc.property(words, fc.constantFrom(null, ...GENRES), words, (requirement, genre, title) => {
    const link = shareFragment({ requirement, genre }, { title });
    assert.deepEqual(readShareFragment(link), { requirement, genre, recipe: { title } });
  });
  fc.assert(property, { seed: 6 });
});

test('a link cut short anywhere, or made of anything else, is refused with its code', () => {
  const cut = fc.nat(FIRST_LINK.length - 3).map((length) => FIRST_LINK.slice(0, length));
  const junk = fc.oneof(
    fc.string().map((text) => `#game=${text}`),
    fc.jsonValue().map(packed),
  );
  const property = fc.property(fc.oneof(cut, junk), (link) => {
    assert.throws(() => readShareFragment(link), { code: 'NT-ERR-V007' });
  });
  fc.assert(property, { seed: 6, numRuns: 400 });
});

test('a newer link and an oversized one each say so', () => {
  assert.throws(() => readShareFragment(packed({ version: 3 })), { code: 'NT-ERR-V008' });
  const tooMany = { ...FIRST_SCRIPT, version: 1, requests: Array(51).fill('더 어렵게') };
  assert.throws(() => readShareFragment(packed(tooMany)), { code: 'NT-ERR-V007' });
});
