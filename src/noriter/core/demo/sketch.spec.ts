import assert from 'node:assert/strict';
import { test } from 'node:test';
import { ARCHETYPES } from '../pipeline/contracts.ts';
import { sketch } from './sketch.ts';

test('a prompt with no game that can be made is offered every kind, and each offer makes that kind', () => {
  for (const prompt of ['고양이가 나오는 귀여운 게임', '축구 게임 만들어 주세요', 'a rhythm game please']) {
    const made = sketch(prompt).kinds?.map((kind) => sketch(`${prompt}, ${kind}`).recipe.archetype);
    assert.deepEqual(made, ARCHETYPES, prompt);
  }
  assert.equal(sketch('고양이가 좀비를 피하며 생선을 모으는 게임').kinds, undefined);
});
