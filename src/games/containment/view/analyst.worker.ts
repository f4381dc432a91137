import { expose } from 'comlink';
import { coachFor } from '../../../engine/hindsight';
import { counsel } from '../bots/counsel';
import { daysBroke, outcomeOf, rivalOutcome, tollAWeekSooner } from '../bots/hindsight';
import { rules } from '../rules';
import { deadWithoutYou, isSettled } from '../rules/aftermath';
import { forecast } from '../rules/forecast';

const analyst = {
  ...coachFor(rules, counsel),
  forecast,
  outcomeOf,
  deadWithoutYou,
  tollAWeekSooner,
  rivalOutcome,
  isSettled,
  daysBroke,
};
export type Analyst = typeof analyst;

expose(analyst);
