import { countryName } from '../../../../language/countries';
import { byName } from '../../../../language/format';
import { COUNTRIES } from '../../../../world/countries';

export const countryOptions = () =>
  COUNTRIES.map((_, value) => ({ value, label: countryName(value) })).sort((a, b) =>
    byName(a.label, b.label),
  );
