import { expose } from 'comlink';
import { outcomeOf, rivalOutcome, tollAWeekSooner } from '../bots/hindsight';
import { deadWithoutYou } from '../rules/aftermath';
import { forecast } from '../rules/forecast';

const analyst = { forecast, outcomeOf, deadWithoutYou, tollAWeekSooner, rivalOutcome };
export type Analyst = typeof analyst;

expose(analyst);
