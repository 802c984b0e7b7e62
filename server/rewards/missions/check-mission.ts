import { dependsOnPlay, highestTarget, isYesOrNo } from '#contract/rewards/mission-rules.ts';
import type { Wording } from '#server/platform/wording.ts';
import type { MissionRow } from './tables.ts';

/** Says why a mission may not be offered, if it may not. */
export function checkMission(mission: MissionRow): Wording | undefined {
  const { goal, target, schedule, startsAt, endsAt } = mission;
  if (dependsOnPlay(goal) && schedule !== 'once') {
    return (i18n) =>
      i18n._('a {schedule} mission may not depend on play: set schedule to once, or choose another goal than {goal}', {
        schedule,
        goal,
      });
  }
  if (dependsOnPlay(goal) && (startsAt || endsAt))
    return (i18n) => i18n._('a mission that depends on play may not have startsAt or endsAt');
  if (isYesOrNo(goal) && schedule !== 'once')
    return (i18n) => i18n._('the goal {goal} is met only once: set schedule to once', { goal });
  if (target < 1) return (i18n) => i18n._('target must be at least 1');
  const highest = highestTarget(mission);
  if (target > highest)
    return (i18n) => i18n._('nobody could reach this target: it can be at most {highest}', { highest });
  return mission.amount === 0 && !mission.ticketType
    ? (i18n) => i18n._('it gives nothing: set amount or ticket')
    : undefined;
}
