export const COLOURS = {
  person: '#7fd6ff',
  zombie: '#ff5d55',
  wall: '#435c6f',
  /** Street, floor, park, bite stain, kill stain. */
  ground: ['#101f2c', '#1a2e3e', '#12302b', '#45202a', '#3d3826'],
  cursor: '#ffb547',
};
