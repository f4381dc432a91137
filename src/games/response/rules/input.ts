import * as v from 'valibot';
import { wholeNumber } from '../../../engine/parse';
import { diagnosis } from '../../../engine/diagnosis';
import { DIFFICULTIES, MOST_PLAYERS } from '../data/balance';
import { EVENT_IDS } from '../data/events';
import { ROLE_IDS } from '../data/roles';
import { STRAINS } from '../data/strains';

export const RULE_SETS = ['classic', 'standard'] as const;

export const setupSchema = v.strictObject({
  rules: v.optional(v.picklist(RULE_SETS), 'standard'),
  difficulty: v.optional(v.picklist(DIFFICULTIES), 'normal'),
  /** The classic rules always have one. */
  players: v.optional(wholeNumber(1, MOST_PLAYERS), 2),
  /** By seat. A seat without one is dealt a role. */
  roles: v.optional(
    v.pipe(
      v.array(v.nullable(v.picklist(ROLE_IDS))),
      v.maxLength(MOST_PLAYERS),
      v.check(
        (roles) => roles.every((role, seat) => !role || roles.indexOf(role) === seat),
        diagnosis('sharedRole'),
      ),
    ),
    [],
  ),
});
export type Setup = v.InferOutput<typeof setupSchema>;

const city = v.pipe(v.string(), v.maxLength(60));
const strain = v.optional(v.picklist(STRAINS));

export const commandSchema = v.variant('type', [
  v.object({ type: v.literal('treat'), strain }),
  v.object({ type: v.literal('research'), strain }),
  v.object({ type: v.literal('travel'), to: city }),
  v.object({ type: v.literal('fly'), to: city }),
  v.object({ type: v.literal('build') }),
  v.object({ type: v.literal('event'), event: v.picklist(EVENT_IDS), city: v.optional(city) }),
  v.object({ type: v.literal('undo') }),
  v.object({ type: v.literal('endTurn') }),
]);
export type Command = v.InferOutput<typeof commandSchema>;
