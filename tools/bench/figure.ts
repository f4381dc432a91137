/** One measurement, beside what it should be. */
export type Figure = { measure: string; value: string; target: string; holds: boolean };
