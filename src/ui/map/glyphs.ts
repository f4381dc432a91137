/** Drawn around the origin, about 16 across. Vehicles face right. */
export const PLANE =
  'M8 0Q8-1.2 6-1.2H2.4L-2-7.4H-3.6L-1.4-1.2H-5L-6.6-3.4H-7.8L-6.8 0L-7.8 3.4H-6.6L-5 1.2H-1.4L-3.6 7.4H-2L2.4 1.2H6Q8 1.2 8 0z';
export const SHIP = 'M7 0Q4.5-2.4 2-2.4H-6V2.4H2Q4.5 2.4 7 0z';
export const ANCHOR = 'M0-6.5V6.5M-3-3.2H3M-6 1Q-5.5 6.5 0 6.5T6 1';
