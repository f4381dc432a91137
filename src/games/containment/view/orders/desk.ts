import * as v from 'valibot';
import { wholeNumber } from '../../../../engine/parse';
import { COUNTRIES, COUNTRY_IDS } from '../../../../world/countries';
import { CRISIS_IDS } from '../../data/crises';
import { termsOf } from '../../data/editions';
import { THRESHOLDS, type Order, type Threshold } from '../../data/orders';
import type { Known } from '../../rules/known';
import { askedOf, ruledLevels, withDirective } from '../../rules/model/orders';
import type { World } from '../../rules/model/scene';
import { levelsSchema, type Directive } from '../../rules/setup';

const country = v.optional(wholeNumber(0, COUNTRIES.length - 1));
const above = v.picklist(THRESHOLDS);

/** What the player is looking at (a crisis, or else a country, or else the policy), and their draft. */
export const deskSchema = v.object({
  crisis: v.optional(v.picklist(CRISIS_IDS)),
  country,
  above,
  /** It stays with the place that it was made for, wherever the player looks. */
  draft: v.optional(v.object({ country, above, levels: levelsSchema })),
});
export type Desk = v.InferOutput<typeof deskSchema>;

/** The countries that are at a level of the policy today, and not yet at the next. */
export function countriesAt({ agency, reports }: Known, above: Threshold): number[] {
  const tiers = termsOf(agency).tiers;
  return [...reports.alert.keys()].filter(
    (country) =>
      tiers.findLast((tier) => reports.alert[country] > THRESHOLDS.indexOf(tier)) === above,
  );
}

/** The drafted strengths, if the draft is for the place on the desk. */
export function draftedHere({ country, above, draft }: Desk) {
  const isHere =
    draft && draft.country === country && (country !== undefined || draft.above === above);
  return isHere ? draft.levels : {};
}

export function directiveOf({ draft }: Desk): Directive | undefined {
  if (!draft) return undefined;
  const { country, above, levels } = draft;
  return country === undefined
    ? { type: 'rule', above, levels }
    : { type: 'order', to: COUNTRY_IDS[country], levels };
}

/** The known world, with a directive given if there is one. Small enough to send to a worker. */
export function worldWith(known: Known, directive?: Directive): World {
  const { day, disease, variants, agency, reports } = known;
  const ordered = directive ? withDirective(agency, directive) : agency;
  return { day, disease, variants, agency: ordered, reports };
}

/** An order's strength here, and the least that a draft can bring it down to. */
export function settingOf({ country, above }: Desk, { agency, reports }: World, order: Order) {
  const ruled = ruledLevels(agency, order);
  const tier = THRESHOLDS.indexOf(above);
  if (country === undefined) return { level: ruled[tier + 1], least: ruled[tier] };
  const least = termsOf(agency).canExempt ? 0 : ruled[reports.alert[country]];
  return { level: askedOf(agency, reports)[order][country], least };
}
