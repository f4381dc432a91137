import { expose } from 'comlink';
import { coachFor } from '../../../engine/hindsight';
import { counsel } from '../bots/counsel';
import { rules } from '../rules';

expose(coachFor(rules, counsel));
