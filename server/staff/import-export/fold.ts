import { normalizeDigits } from '#contract/core/digits.ts';

/** A name as it is compared: "Node ID", "node_id" and "nodeId" are one, and so are "name.th" and "Name (TH)". */
export const fold = (name: string) =>
  normalizeDigits(name)
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** Splits a list of names that is written with commas. */
export const namesIn = (list = '') => list.split(',').map(fold).filter(Boolean);
