import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { recipeOfLinkV1 } from './link-v1.ts';

test('a version 1 link gives the game that the release which wrote it made', () => {
  const lines = readFileSync(new URL('fixtures/link-v1-games.jsonl', import.meta.url), 'utf8')
    .trim()
    .split('\n');
  for (const { requirement, genre, requests, recipe } of lines.map((line) => JSON.parse(line))) {
    const made = JSON.parse(JSON.stringify(recipeOfLinkV1(requirement, genre, requests)));
    assert.deepEqual(made, recipe, requirement);
  }
});
