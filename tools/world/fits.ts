// Fitted coefficients; docs/world.md gives the method. Changing a term calls for a new fit.

/** Poisson regression on OpenFlights' route counts of June 2014. */
export const AIR_FIT = {
  constant: 4.0406,
  shortHaulPull: 0.6887,
  longHaulPull: -0.0109,
  hubTraffic: -0.0781,
  allTraffic: -0.1568,
  largeAirports: 0.204,
  gdp: 0.2616,
  population: -0.1242,
  area: -0.0161,
  islands: 0.0194,
  landlocked: -0.1834,
  european: -0.1498,
  african: 0.4001,
  american: -0.1986,
  distance: 0.1003,
  beyond700Km: 0.273,
  beyond2500Km: -0.4339,
  beyond9000Km: -1.5445,
  border: -0.1544,
  sameRegion: 0.0101,
  sameSubregion: -0.14,
  sharedLanguage: 0.6108,
  sharedCurrency: 0.4149,
  dependency: -0.3746,
  formerRuler: 0.4342,
  greaterTradeShare: 1.3802,
  lesserTradeShare: -1.2906,
  warmthGap: -0.1556,
  wealthProduct: -0.0271,
};

/** Least squares on the logarithm of de Martonne's aridity index, from national rainfall. */
export const HUMIDITY_FIT = {
  runoff: 0.2943,
  runoffUnknown: 1.8614,
  forest: 0.5644,
  desert: -0.3375,
  mostlyDry: -0.2684,
  tropical: 0.2885,
  island: 0.1695,
  desertBelt: -0.3422,
  latitude: 0.5361,
};
