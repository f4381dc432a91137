import { dotted, formatCount } from '../../../../language/format';
import { isolated, isRightToLeft } from '../../../../language/intl';
import { fontOf } from '../../../../ui/canvas';
import { BORDERS, LAND as LAND_PATH } from '../../../../ui/map/countryShapes';
import { SHAPES } from '../../../../ui/map/geometry';
import { lightField } from '../../../../ui/map/lightField';
import { WORLD } from '../../../../ui/map/projection';
import { COMMON } from '../../../../ui/words';
import type { State } from '../../rules/core/state';
import { scoreOf } from '../../rules/ending/score';
import { pastDays } from '../../rules/history/days';
import { DIFFICULTY_WORDS, PATHOGEN_WORDS } from '../../words/setups';
import { titleOf } from '../../words/verdict';
import { creatureViewOf } from '../creatures';
import { raceCurves } from '../curves';
import { LAND, lightColoursOf } from '../map/layers';
import { pastMap } from '../map/pastMap';
import { anatomyOf } from '../../../../ui/organism/anatomy';
import { traitOf } from '../../data/editions';
import { diseaseName } from '../../words/name';
import { PICTURE } from './words';

type Pen = CanvasRenderingContext2D;

const SIZE = { width: 1200, height: 760 };
const CURVE = { width: 1120, height: 100 };
const [TEXT, QUIET, RED] = ['#e8f0f5', '#8fa9ba', '#ff5d55'];

/** How far from the left something stands that is `x` from the start of a line. */
const along = (x: number) => (isRightToLeft() ? SIZE.width - x : x);

function write(pen: Pen, text: string, x: number, y: number, size: number, colour: string) {
  Object.assign(pen, { font: fontOf(size), fillStyle: colour });
  pen.fillText(text, x, y, 800);
}

function drawMap(pen: Pen, state: State, day: number) {
  const { fills, lights: shares } = pastMap(state, day);
  pen.fillStyle = LAND;
  pen.fill(new Path2D(LAND_PATH));
  fills.forEach((fill, country) => {
    pen.fillStyle = fill;
    pen.fill(new Path2D(SHAPES[country]?.path));
  });
  Object.assign(pen, { strokeStyle: '#4d6a80', lineWidth: 0.5 }).stroke(new Path2D(BORDERS));
  const { pixels, show } = lightField({ left: 0, top: 0, ...WORLD, scale: 1, density: 1 });
  show(lightColoursOf(creatureViewOf(state)), shares);
  const lights = new OffscreenCanvas(WORLD.width, WORLD.height);
  lights.getContext('2d')?.putImageData(new ImageData(pixels, WORLD.width), 0, 0);
  pen.drawImage(lights, 0, 0);
}

function drawPortrait(pen: Pen, { disease, mutations }: State) {
  const { body, colours, parts } = anatomyOf(disease.pathogen, mutations.owned.map(traitOf));
  const shading = pen.createRadialGradient(-14, -18, 0, -14, -18, 75);
  colours.forEach((colour, stop) => shading.addColorStop(stop / 2, colour));
  pen.fillStyle = shading;
  pen.fill(new Path2D(body));
  for (const { d, colour, width, dash = [], opacity = 1 } of parts) {
    Object.assign(pen, {
      fillStyle: colour,
      strokeStyle: colour,
      globalAlpha: opacity,
      lineWidth: width,
    });
    pen.setLineDash(dash);
    if (width) pen.stroke(new Path2D(d));
    else pen.fill(new Path2D(d));
  }
}

function drawCurves(pen: Pen, state: State) {
  const days = pastDays(state.history);
  // Time runs from the left in every language, and the names stand where the curves begin.
  pen.textAlign = 'left';
  const curves = raceCurves(state).filter(
    ({ percentOn }) => percentOn(days[days.length - 1]) !== undefined,
  );
  curves.forEach(({ name, colour, percentOn }, row) => {
    write(pen, name, 0, 8 + 20 * row, 18, colour);
    pen.beginPath();
    days.map(percentOn).forEach((percent, day) => {
      if (percent !== undefined)
        pen.lineTo((CURVE.width * day) / days.length, CURVE.height * (1 - percent / 100));
    });
    Object.assign(pen, { strokeStyle: colour, lineWidth: 3 }).stroke();
  });
}

/** A run as a PNG. The map is that of its worst day, since the last one is often dark. */
export function pictureOf(state: State): Promise<Blob> {
  const { world, disease, history } = state;
  // An element, since only that has a language in every browser, and letters take their forms from it.
  const { lang, dir } = document.documentElement;
  const canvas = Object.assign(document.createElement('canvas'), SIZE, { lang, dir });
  const pen = canvas.getContext('2d') as Pen;
  const days = pastDays(history);
  const peak = days.reduce(
    (most, { infected }, day) => (infected > days[most].infected ? day : most),
    0,
  );
  function drawAt(x: number, y: number, draw: () => void) {
    pen.save();
    pen.translate(x, y);
    draw();
    pen.restore();
  }
  Object.assign(pen, { fillStyle: '#070f17', lineJoin: 'round', lineCap: 'round', direction: dir });
  pen.fillRect(0, 0, SIZE.width, SIZE.height);
  drawAt(130, 150, () => drawMap(pen, state, peak));
  drawAt(along(110), 105, () => drawPortrait(pen, state));
  drawAt(40, 630, () => drawCurves(pen, state));

  const facts = [
    PATHOGEN_WORDS[disease.pathogen].name(),
    DIFFICULTY_WORDS[world.difficulty].name(),
    COMMON.day({ day: world.day }),
    PICTURE.dead({ dead: formatCount(days[days.length - 1].dead) }),
  ];
  write(pen, isolated(diseaseName(disease.name)), along(225), 76, 52, TEXT);
  write(
    pen,
    world.ending ? titleOf(state, world.ending) : PICTURE.stillSpreading(),
    along(225),
    112,
    24,
    RED,
  );
  write(pen, dotted(...facts), along(225), 142, 20, QUIET);
  write(pen, PICTURE.patientZeroMap({ peak }), along(40), 610, 16, QUIET);
  if (world.ending) write(pen, scoreOf(state).grade, along(1075), 130, 120, '#ffb547');
  return new Promise((resolve) => canvas.toBlob((png) => resolve(png as Blob)));
}
