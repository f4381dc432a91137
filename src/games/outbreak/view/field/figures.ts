import { COLOURS } from './palette';

type Pose = 'person' | 'resting' | 'zombie';

/** In a box 16 across: a head, and the strokes of a body. */
export const POSES: Record<Pose, { head: [x: number, y: number]; body: string; colour: string }> = {
  person: {
    head: [8, 3.2],
    body: 'M8 7v3.4M8 10.4 6 14.6M8 10.4l2 4.2M4.6 10 6.4 7.2h3.2l1.8 2.8',
    colour: COLOURS.person,
  },
  resting: { head: [7, 6.6], body: 'M5.6 10.4 5 14.4h2.4l2.8-3.2 2.2 3.4', colour: COLOURS.person },
  zombie: {
    head: [7.6, 3.2],
    body: 'M6 6.8 4.8 10.4 3 14.6M4.8 10.4l3 1.6v2.6M6 7h8M6.4 9.2l6.2.6',
    colour: COLOURS.zombie,
  },
};
export const HEAD_RADIUS = 2.2;
export const LIMB_WIDTH = 2;

function drawFigure({ head, body, colour }: (typeof POSES)[Pose], size: number) {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const pen = canvas.getContext('2d');
  if (!pen) return canvas;
  Object.assign(pen, {
    fillStyle: colour,
    strokeStyle: colour,
    lineWidth: LIMB_WIDTH,
    lineCap: 'round',
    lineJoin: 'round',
  });
  pen.scale(size / 16, size / 16);
  pen.arc(...head, HEAD_RADIUS, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke(new Path2D(body));
  return canvas;
}

/** Drawn once for each size, then stamped. */
export const figuresOfSize = (size: number) => ({
  size,
  person: drawFigure(POSES.person, size),
  resting: drawFigure(POSES.resting, size),
  zombie: drawFigure(POSES.zombie, size),
});
