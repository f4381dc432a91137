// Fitted coefficients; docs/world.md gives the method. Changing a term calls for a new fit.

/** Poisson regression on OpenFlights' route counts of June 2014. */
export const AIR_FIT = {
  constant: 5.1373,
  shortHaulPull: 0.4503,
  longHaulPull: 0.4814,
  hubTraffic: -0.1174,
  allTraffic: -0.3781,
  largeAirports: 0.253,
  gdp: 0.1475,
  population: -0.0001,
  area: -0.0307,
  islands: 0.032,
  landlocked: -0.18,
  european: -0.0831,
  african: 0.4053,
  american: -0.1409,
  distance: 0.2102,
  beyond700Km: -0.254,
  beyond2500Km: -0.1853,
  beyond9000Km: -0.9643,
  border: -0.277,
  sameRegion: -0.0006,
  sameSubregion: -0.1115,
  sharedLanguage: 0.6248,
  sharedCurrency: 0.2982,
  dependency: -0.505,
  formerRuler: 0.5139,
  greaterTradeShare: 1.3483,
  lesserTradeShare: -1.6233,
  warmthGap: -0.2192,
  wealthProduct: 0.8334,
};

/** Least squares on the logarithm of de Martonne's aridity index, from national rainfall. */
export const HUMIDITY_FIT = {
  runoff: 0.307,
  runoffUnknown: 1.7344,
  forest: 0.4918,
  desert: -0.3009,
  mostlyDry: -0.2159,
  tropical: 0.2634,
  rainy: -0.1171,
  island: 0.1942,
  desertBelt: -0.6004,
  latitude: 0.4004,
};
