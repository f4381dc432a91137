import { expose } from 'comlink';
import { daysBroke, outcomeOf, rivalOutcome, tollAWeekSooner } from '../bots/hindsight';
import { deadWithoutYou, isSettled } from '../rules/aftermath';
import { forecast } from '../rules/forecast';

const analyst = {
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
