const { abs, cos, sin, PI } = Math;

export interface Form {
  /** The distance from the middle to the wall at an angle, in a dish of radius 100. */
  wall(angle: number): number;
  /** Lit side, middle and shadow. */
  colours: [string, string, string];
  /** What it has at its heart, as a line. */
  core: string;
  /** What it is born with on its wall: how many, how long, and the size of each tip. */
  fringe: [count: number, length: number, tip: number];
}

const polygon = (sides: number, radius: number) => (angle: number) =>
  (radius * cos(PI / sides)) / cos((angle % ((2 * PI) / sides)) - PI / sides);

export const FORMS: Record<string, Form> = {
  bacteria: {
    wall: (a) => (abs(cos(a + 0.6) / 60) ** 2.8 + abs(sin(a + 0.6) / 33) ** 2.8) ** (-1 / 2.8),
    colours: ['#ffa27e', '#d83a4c', '#4a0f2c'],
    core: 'M-17 10C-22-6-4-4-3 4S14 8 12-4-6-18-6-6 20 0 18-13',
    fringe: [44, 7, 0],
  },
  virus: {
    wall: () => 45,
    colours: ['#ff9d8a', '#d42f62', '#43103a'],
    core: 'M-14-6C-6-18 2 16 14 4M-14 6C-4 16 4-18 14-6',
    fringe: [20, 13, 3.2],
  },
  fungus: {
    wall: (a) => 37 + 15 * abs(sin(2.5 * a)) + 3 * sin(2 * a),
    colours: ['#ffe0a0', '#d3743a', '#4a1c1c'],
    core: 'M0 16V0L-11-8-12-17M0 0L10-9 18-8M0 7L12 9M-11-8L-19-4M10-9L9-18',
    fringe: [10, 12, 4.5],
  },
  parasite: {
    wall: (a) => 33 + 30 * cos(a / 2 - 1.2) ** 16 + 22 * sin(a / 2 - 1.05) ** 6,
    colours: ['#ffc4b8', '#cf5a86', '#3d1440'],
    core: 'M-16 14Q-16 0-4 4T4-6 16-16M11-3a3 3 0 1 0 .1 0M-1-15a3 3 0 1 0 .1 0',
    fringe: [70, 4, 0],
  },
  prion: {
    wall: (a) => 42 + 9 * sin(3 * a) + 6 * Math.asin(sin(7 * a + 1)),
    colours: ['#f3d9ff', '#a556c9', '#2c1248'],
    core: 'M-18 12L-13-13-6 13 0-14 6 13 13-13 18 11',
    fringe: [0, 0, 0],
  },
  nanite: {
    wall: polygon(6, 50),
    colours: ['#e6eef4', '#8a6f82', '#251a2e'],
    core: 'M-9-9H9V9H-9zM-4-9V-18M4-9V-18M-4 9V18M4 9V18M-9 0H-19M9 0H19',
    fringe: [6, 20, 4],
  },
  engineered: {
    wall: (a) => 44 - 13 * sin(3 * a),
    colours: ['#ffd36e', '#e0402f', '#3c0a1a'],
    core: 'M0-17a8 8 0 1 0 .1 0M-8-2a8 8 0 1 0 .1 0M8-2a8 8 0 1 0 .1 0',
    fringe: [27, 9, 1.6],
  },
  zombie: {
    wall: (a) => 46 + 3 * sin(5 * a + 1) + 2 * sin(11 * a) - 19 * sin(a / 2 + 2) ** 60,
    colours: ['#d8ec9c', '#6d8f3c', '#1a2416'],
    core: 'M-13-11l8 8m0-8l-8 8M5-11l8 8m0-8l-8 8M-12 10H12M-7 6v8M0 6v8M7 6v8',
    fringe: [13, 8, 0],
  },
  worm: {
    wall: (a) => 30 + 4.2 * ((a + 2.2) % (2 * PI)) + 1.6 * abs(sin(9 * a)),
    colours: ['#c9fff0', '#2fae9c', '#0f2c38'],
    core: 'M-18 0Q0-19 18 0 0 19-18 0M0-6a6 6 0 1 0 .1 0M0-1v2',
    fringe: [36, 5, 1],
  },
};
