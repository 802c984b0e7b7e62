import { expect, test } from 'vitest';
import { bytesOf, gamesToDrop } from '#src/domain/offline-games/space.ts';

const game = (nodeId, page, usedAt, isKept = false) => ({
  nodeId,
  name: nodeId,
  title: '{}',
  usedAt,
  isKept,
  page: { hash: page, bytes: 100 },
  pictures: { wordmark: { hash: nodeId, bytes: 10 } },
});

const saved = [game('recent', 'reels', 3), game('kept', 'poker', 1, true), game('old', 'reels', 2)];
const added = game('new', 'fish', 4);
const droppedWithin = (limit) => gamesToDrop(saved, added, limit)?.map(({ nodeId }) => nodeId);

test('a page that titles share is counted once', () => {
  expect(bytesOf(saved)).toBe(230);
});

test('the least recently played games make way, and no more than are needed', () => {
  expect(droppedWithin(340)).toEqual([]);
  expect(droppedWithin(339)).toEqual(['old']);
  expect(droppedWithin(329)).toEqual(['old', 'recent']);
});

test('a game that was saved by hand stays, and nothing is dropped for a game that cannot fit', () => {
  expect(droppedWithin(219)).toBeUndefined();
});
