import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openDocument } from '../../../kernel/versioned.ts';
import { BAR_RECORDS, NO_RECORDS } from './records.ts';
import { createDoorman } from './stations.ts';

const STATIONS = [{ name: 'dice', x: 0, z: 0, facingX: 0, facingZ: -1 }];

test('a game starts on walking up to it, not on walking past or from afar', () => {
  const doorman = createDoorman(STATIONS);
  assert.equal(doorman.approach(0, 1, 0, -1), null);
  assert.equal(doorman.approach(0, 0.2, 1, 0), null);
  assert.equal(doorman.approach(0, 0.2, 0.1, -0.4), 'dice');
});

test('a game that was left waits until the player steps up to it again', () => {
  const startsOn = (path) => {
    const doorman = createDoorman(STATIONS);
    doorman.dismiss('dice');
    return path.findIndex((z) => doorman.approach(0, z, 0, -1));
  };
  assert.equal(startsOn([0.2, 0.2, 0.15, 0.3, 0.45]), -1);
  assert.equal(startsOn([0.2, 0.45, 0.4, 0.3]), 3);
  assert.equal(startsOn([0.2, 1, 0.6, 0.45]), 3);
});

test('the nearest game invites a passer-by, but not one who has their back to it or has just left it', () => {
  const doorman = createDoorman([...STATIONS, { ...STATIONS[0], name: 'whisky', x: 1.5 }]);
  assert.deepEqual(
    [-1.2, -1, 0.6, 0.9].map((x) => doorman.nearby(x, 0, 1, 0)),
    [null, 'dice', 'dice', 'whisky'],
  );
  assert.equal(doorman.nearby(0, 1, 0, 1), null);
  doorman.dismiss('dice');
  assert.equal(doorman.nearby(0, 0, 0, -1), null);
});

test('records of version 1 open, and damaged ones do not', () => {
  const text = readFileSync(new URL('./fixtures/records-v1.json', import.meta.url), 'utf8');
  const { value } = openDocument(BAR_RECORDS, text);
  assert.deepEqual([value.bestDarts, value.chips], [140, 235]);
  assert.equal(openDocument(BAR_RECORDS, JSON.stringify({ ...NO_RECORDS, chips: -5 })).status, 'unreadable');
});
