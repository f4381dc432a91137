import { COUNTRIES, nameInText } from '../../../world/countries';

export interface Named {
  name: string;
  description: string;
}

export const named = (name: string, description: string): Named => ({ name, description });

const LISTS = {
  and: new Intl.ListFormat('en-GB'),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
};

export const listOf = (names: readonly string[], joiner: 'and' | 'or' = 'and') =>
  LISTS[joiner].format(names);

/** The largest first. */
export const countriesInText = (countries: readonly number[]) =>
  listOf(
    countries.toSorted((a, b) => COUNTRIES[b].population - COUNTRIES[a].population).map(nameInText),
  );

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Fills {slots} in one pass, so that a player's name for the disease is never read as a slot. */
export const fill = (template: string, slots: Record<string, string | number>) =>
  template.replace(/\{(\w+)\}/g, (_, slot: string) => String(slots[slot]));
