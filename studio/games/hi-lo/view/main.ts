import { t } from '@lingui/core/macro';
import { createSideStage } from '#studio/page/sides/side-stage.ts';
import type { CreateStage } from '#studio/page/stage.ts';
import { hiLo } from '../rules.ts';
import { createDiceScene } from './scene.ts';
import './hi-lo.css';

export const createStage: CreateStage = (frame) =>
  createSideStage(frame, hiLo, createDiceScene(frame.theme), {
    kind: t`hi-lo`,
    prompt: t`Three dice: low, eleven or high?`,
    rules: [
      t`Three dice are shaken and added up: 3 to 10 is low, 11 is hi-lo, and 12 to 18 is high. Triples count like any other roll. There is no live dealer.`,
    ],
    picks: t`Each die is a pick of 6, plus 1.`,
  });
