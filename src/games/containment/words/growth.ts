import { countryInText } from '../../../language/countries';
import { messages } from '../../../language/messages';
import type { Cause } from '../rules/growth';

export const GROWTH = messages('containment.growth', {
  revolt: 'Growing in {place}, which has dropped all distancing.',
  refuses: 'Growing in {place}, whose government will not close.',
  hides: 'Growing in {place}, whose government hides its cases.',
  unpaid: 'Growing in {place}, where you cannot pay for your orders.',
  unchecked: 'Growing in {place}, where nothing is being done.',
  surge: 'Growing in {place}, in the wake of a crisis.',
  swamped: 'Growing in {place}, where the tracers are swamped.',
  variant: 'Growing in {place}, as the variant takes over.',
  winter: 'Growing in {place}, where it is winter.',
  tired: 'Growing in {place}, where people are tired of your orders.',
  silent: 'Growing in {place}, where tracers miss the cases without symptoms.',
  light: 'Growing in {place}, where your orders are too light.',
});

export const growthText = (country: number, cause: Cause) =>
  GROWTH[cause]({ place: countryInText(country) });
