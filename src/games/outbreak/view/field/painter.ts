import { fitCanvas, type Size } from '../../../../ui/canvas';
import { EMPTY, PERSON, WALL, ZOMBIE } from '../../data/cells';
import type { Field } from '../../rules/field';
import type { Spot } from '../../rules/input';
import { RESTING } from '../../rules/step/move';
import { keptInside, spotAt, type Camera } from './camera';
import { figuresOfSize } from './figures';
import { COLOURS } from './palette';

/** With fewer pixels a cell than this, people and zombies are plain squares. */
const LEAST_FIGURE_PX = 7;

/** As a pixel of an `ImageData`, in the machine's own byte order. */
function pixelOf(colour: string): number {
  const channels = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
  return new Uint32Array(Uint8Array.of(...channels, 255).buffer)[0];
}

/** The pixel for `ground * 4 + kind`. Where figures will be drawn, they leave the ground showing. */
const pixelTable = (hasFigures: boolean) =>
  Uint32Array.from(
    COLOURS.ground.flatMap((ground) => {
      const byKind = [];
      byKind[EMPTY] = ground;
      byKind[PERSON] = hasFigures ? ground : COLOURS.person;
      byKind[ZOMBIE] = hasFigures ? ground : COLOURS.zombie;
      byKind[WALL] = COLOURS.wall;
      return byKind;
    }),
    pixelOf,
  );
const [PLAIN_PIXELS, PIXELS_UNDER_FIGURES] = [pixelTable(false), pixelTable(true)];

export interface Scene {
  field: Field;
  camera: Camera;
  frame: Size;
  cursor?: { spot: Spot; size: number };
}

/** Makes the function that draws scenes on a canvas. It keeps its buffers between frames. */
export function painterFor(canvas: HTMLCanvasElement) {
  const pen = canvas.getContext('2d');
  const sheet = document.createElement('canvas');
  let image = new ImageData(1, 1);
  let figures = figuresOfSize(1);

  function sheetOf({ width, height, cells, ground }: Field, table: Uint32Array) {
    if (image.width !== width || image.height !== height) image = new ImageData(width, height);
    if (sheet.width !== width || sheet.height !== height) Object.assign(sheet, { width, height });
    const pixels = new Uint32Array(image.data.buffer);
    for (let cell = 0; cell < cells.length; cell++)
      pixels[cell] = table[ground[cell] * 4 + cells[cell]];
    sheet.getContext('2d')?.putImageData(image, 0, 0);
    return sheet;
  }

  function drawFigures({ field, camera, frame }: Scene, { k, x, y }: Camera) {
    if (figures.size !== Math.round(k)) figures = figuresOfSize(Math.round(k));
    const [left, top] = keptInside(field, spotAt(camera, 0, 0));
    const [right, bottom] = keptInside(field, spotAt(camera, frame.width, frame.height));
    for (let row = top; row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const cell = row * field.width + column;
        const kind = field.cells[cell];
        if (kind !== PERSON && kind !== ZOMBIE) continue;
        const pose = kind === ZOMBIE ? 'zombie' : field.wear[cell] > RESTING ? 'resting' : 'person';
        pen?.drawImage(figures[pose], Math.round(x + column * k), Math.round(y + row * k));
      }
    }
  }

  return function draw(scene: Scene) {
    const { field, camera, frame, cursor } = scene;
    if (!pen || frame.width === 0) return;
    const ratio = fitCanvas(canvas, frame);
    const { width, height } = canvas;
    const [k, x, y] = [camera.k * ratio, camera.x * ratio, camera.y * ratio];
    const hasFigures = camera.k >= LEAST_FIGURE_PX;

    pen.clearRect(0, 0, width, height);
    pen.imageSmoothingEnabled = k < 1;
    pen.drawImage(
      sheetOf(field, hasFigures ? PIXELS_UNDER_FIGURES : PLAIN_PIXELS),
      x,
      y,
      field.width * k,
      field.height * k,
    );
    if (hasFigures) drawFigures(scene, { k, x, y });
    if (!cursor) return;
    const [left, top] = cursor.spot.map((at) => (at - (cursor.size >> 1)) * k);
    Object.assign(pen, { strokeStyle: COLOURS.cursor, lineWidth: 2 * ratio });
    pen.strokeRect(x + left - 1, y + top - 1, cursor.size * k + 2, cursor.size * k + 2);
  };
}
