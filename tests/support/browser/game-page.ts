import { expect } from '@playwright/test';
import { axeViolations } from './axe.ts';

export async function expectAccessible(page) {
  expect(await axeViolations(page)).toEqual([]);
}
