import { t } from '@lingui/core/macro';
import { createSideStage } from '#studio/page/sides/side-stage.ts';
import type { CreateStage } from '#studio/page/stage.ts';
import { variantOf } from '#studio/shared/rules.ts';
import { MATCH_FORMATS, rules } from '../rules.ts';
import { createRaceScene } from './race.ts';
import { matchTexts } from './texts.ts';
import { createMatchScene } from './versus.ts';
import './match.css';

export const createStage: CreateStage = (frame) => {
  const { theme } = frame;
  const scenes = {
    'match/goals': () => createMatchScene(theme, MATCH_FORMATS.goals, t`Five attacks`),
    'match/series': () => createMatchScene(theme, MATCH_FORMATS.series, t`First to three games`),
    'match/judges': () => createMatchScene(theme, MATCH_FORMATS.judges, t`Five judges’ votes`),
    'match/race': () => createRaceScene(theme, MATCH_FORMATS.race),
  };
  const scene = variantOf(scenes, theme.rulesId)();
  return createSideStage(frame, variantOf(rules, theme.rulesId), scene, variantOf(matchTexts(), theme.rulesId));
};
