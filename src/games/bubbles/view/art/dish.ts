import { formatWhole, signed } from '../../../../language/format';
import { fontOf } from '../../../../ui/canvas';
import { CANNON, ROW_HEIGHT, ROWS, WIDTH } from '../../data/balance';
import { landingCell, positionAt, reachOf } from '../../rules/flight';
import { isBelowLine, PLACES } from '../../rules/grid';
import type { State } from '../../rules/schemas';
import { spareSeconds, spareShots } from '../../rules/score';
import { LOOKS } from './looks';
import { circle, drawBubble, drawGrid, type Pen } from './sprites';
import { DISH } from './words';

const LINE_Y = 1.06 + (ROWS - 1) * ROW_HEIGHT;
const NEXT_SHOT = { x: CANNON.x - 2.2, y: CANNON.y + 0.75 };
const GUIDE_SPACING = 0.42;
const DANGER = '#ff5d55';
const LAST_FEW = 5;

function write(pen: Pen, text: string, x: number, y: number, size: number, colour: string) {
  // Browsers round or enlarge a font of less than a pixel, so the pen is scaled instead.
  pen.save();
  pen.translate(x, y);
  pen.scale(size / 20, size / 20);
  pen.font = fontOf(20);
  Object.assign(pen, { textAlign: 'center', textBaseline: 'middle', fillStyle: colour });
  pen.fillText(text, 0, 0);
  pen.restore();
}

export const writePoints = (pen: Pen, points: number, x: number, y: number) =>
  write(pen, signed('+', formatWhole(points)), x, y, 0.65, '#ffffff');

function drawCannon(pen: Pen, { magazine }: State, angle: number) {
  const [loaded, next] = magazine.waiting;
  Object.assign(pen, { fillStyle: '#172a3a', strokeStyle: '#3a5870', lineWidth: 0.04 });
  const solid = () => {
    pen.fill();
    pen.stroke();
  };
  pen.beginPath();
  pen.roundRect(CANNON.x - 1.3, CANNON.y + 0.3, 2.6, 2, 0.6);
  solid();

  pen.save();
  pen.translate(CANNON.x, CANNON.y);
  pen.rotate((angle * Math.PI) / 180);
  pen.fillStyle = '#28445b';
  pen.beginPath();
  pen.roundRect(-0.4, -1.3, 0.8, 1.3, 0.12);
  solid();
  pen.fillStyle = LOOKS[loaded].tint;
  pen.fillRect(-0.46, -1.2, 0.92, 0.16);
  pen.restore();

  circle(pen, CANNON, 0.7);
  solid();
  drawBubble(pen, loaded, CANNON);
  drawBubble(pen, next, NEXT_SHOT, 0.75);
  write(pen, DISH.next(), NEXT_SHOT.x - 1.15, NEXT_SHOT.y, 0.36, '#8fa9ba');
}

function drawLimits(pen: Pen, state: State) {
  const colourFor = (left: number) => (left <= LAST_FEW ? '#ff8a7e' : '#e8f0f5');
  const shots = spareShots(state)?.left;
  const seconds = spareSeconds(state)?.left;
  if (shots !== undefined)
    write(pen, `${shots}`, CANNON.x, CANNON.y + 1.12, 0.62, colourFor(shots));
  if (seconds === undefined) return;
  pen.fillStyle = '#070f17';
  pen.beginPath();
  pen.roundRect(CANNON.x - 0.85, LINE_Y + 0.1, 1.7, 0.7, 0.35);
  pen.fill();
  write(pen, DISH.secondsS({ seconds }), CANNON.x, LINE_Y + 0.47, 0.6, colourFor(seconds));
}

function drawGuide(pen: Pen, { grid, magazine }: State, angle: number) {
  const cell = landingCell(grid, angle);
  const colour = LOOKS[magazine.waiting[0]].tint;
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 0.05 });
  const reach = reachOf(grid, angle);
  for (let flown = 1.6; flown < reach - 0.3; flown += GUIDE_SPACING) {
    circle(pen, positionAt(angle, flown), 0.055);
    pen.fill();
  }
  circle(pen, PLACES[cell], 0.42);
  pen.stroke();
  if (isBelowLine(cell)) write(pen, '!', PLACES[cell].x, PLACES[cell].y, 0.7, DANGER);
}

/** All that a state shows. With an `aim`, the cannon turns there and shows its guide. */
export function drawDish(pen: Pen, state: State, aim?: number) {
  pen.fillStyle = `${DANGER}b0`;
  for (let x = 0.15; x < WIDTH; x += 0.3) pen.fillRect(x - 0.04, LINE_Y - 0.03, 0.08, 0.06);
  drawGrid(pen, state.grid);
  if (aim !== undefined) drawGuide(pen, state, aim);
  for (const { cell, colour } of state.landings) {
    if (isBelowLine(cell)) drawBubble(pen, colour, PLACES[cell]);
  }
  for (const { colour, angle, flown } of state.flying)
    drawBubble(pen, colour, positionAt(angle, flown));
  drawCannon(pen, state, aim ?? state.angle);
  drawLimits(pen, state);
}
