import { PLANE, SHIP } from './glyphs';
import type { Patch } from './lightField';
import type { Point } from './projection';

export interface Vehicle {
  key: string;
  way: 'air' | 'sea';
  points: Point[];
  /** The share of the journey at which it passes each point. */
  times: number[];
  seconds: number;
  isCarrier: boolean;
}

export interface FleetOrders {
  canvas?: OffscreenCanvas;
  patch?: Patch;
  leaving?: Vehicle[];
  /** The keys of all that are under way. Any other is dropped. */
  underWay?: Set<string>;
  isMoving?: boolean;
}

/** They are small and slow, so half the screen's rate is smooth enough. */
const FRAME_MS = 1000 / 30;
const FADE_SECONDS = 0.3;
const TRAIL = new Path2D('M-40 0L-5 -0.9V0.9z');
const LOOKS = {
  air: { shape: new Path2D(PLANE), colour: '#b4cbdb' },
  sea: { shape: new Path2D(SHIP), colour: '#6f93ab' },
};

const scene: FleetOrders = {};
let fleet: (Vehicle & { age: number })[] = [];
/** Asked for once: Firefox throws when a worker asks a canvas for its context again. */
let pen: OffscreenCanvasRenderingContext2D | null | undefined;
let timer: ReturnType<typeof setInterval> | undefined;

function draw() {
  const { patch } = scene;
  if (!pen || !patch) return;
  pen.resetTransform();
  pen.clearRect(0, 0, patch.width, patch.height);
  for (const { way, points, times, seconds, age, isCarrier } of fleet) {
    const next = times.findIndex((time) => time > age / seconds);
    if (next < 1) continue;
    const [[fromX, fromY], [toX, toY]] = [points[next - 1], points[next]];
    const part = (age / seconds - times[next - 1]) / (times[next] - times[next - 1]);
    const size = patch.density * (way === 'air' ? 0.75 : 0.9);
    const x = (fromX + (toX - fromX) * part - patch.left) * patch.scale;
    const y = (fromY + (toY - fromY) * part - patch.top) * patch.scale;
    pen.setTransform(size, 0, 0, size, x, y);
    pen.rotate(Math.atan2(toY - fromY, toX - fromX));
    const opacity = Math.min(0.85, age / FADE_SECONDS, (seconds - age) / FADE_SECONDS);
    pen.fillStyle = isCarrier ? '#ff7c6f' : LOOKS[way].colour;
    pen.globalAlpha = 0.4 * opacity;
    pen.fill(TRAIL);
    pen.globalAlpha = opacity;
    pen.fill(LOOKS[way].shape);
    // An outline too, so that a carrier differs by more than its colour.
    pen.strokeStyle = '#ffe3de';
    pen.lineWidth = 0.7;
    if (isCarrier) pen.stroke(LOOKS[way].shape);
  }
}

function move() {
  let last = performance.now();
  return setInterval(() => {
    const now = performance.now();
    for (const vehicle of fleet) vehicle.age += (now - last) / 1000;
    last = now;
    if (fleet.length === 0) return;
    fleet = fleet.filter(({ age, seconds }) => age < seconds);
    draw();
  }, FRAME_MS);
}

addEventListener('message', ({ data: { leaving = [], ...orders } }: MessageEvent<FleetOrders>) => {
  Object.assign(scene, orders);
  pen ??= scene.canvas?.getContext('2d');
  fleet = fleet.filter(({ key }) => scene.underWay?.has(key));
  fleet.push(...leaving.map((vehicle) => ({ ...vehicle, age: 0 })));
  if (orders.patch && scene.canvas) {
    scene.canvas.width = orders.patch.width;
    scene.canvas.height = orders.patch.height;
    draw();
  }
  if (orders.isMoving === undefined) return;
  clearInterval(timer);
  timer = orders.isMoving ? move() : undefined;
});
