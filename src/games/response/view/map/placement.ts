import { textWidth } from '../../../../ui/textWidth';
import type { Position } from '../../rules/state';
import { markerRadius, pixelOf } from './geometry';

/** In pixels from the map's corner. */
interface Box {
  left: number;
  top: number;
  width: number;
  height: number;
}

interface Label {
  city: string;
  name: string;
  /** The chance of an outbreak. */
  warning?: string;
}

const LINE_HEIGHT = 14;
const GAP = 2;
const WARNING_PADDING = 9;
const SIDES = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

export const overlap = (a: Box, b: Box) =>
  a.left < b.left + b.width &&
  b.left < a.left + a.width &&
  a.top < b.top + b.height &&
  b.top < a.top + a.height;

export function markerBox(city: string, scale: number): Box {
  const [x, y] = pixelOf(city, scale);
  const radius = markerRadius(scale);
  return { left: x - radius, top: y - radius, width: 2 * radius, height: 2 * radius };
}

const badgeSize = (scale: number) => Math.max(13, markerRadius(scale) * 1.2);

/** Tokens queue up to the left of a marker's top, and its lab sits to the right. */
export function tokenBox({ players }: Position, seat: number, scale: number): Box {
  const { city } = players[seat];
  const place = players.slice(0, seat).filter((player) => player.city === city).length;
  const { left, top } = markerBox(city, scale);
  const size = badgeSize(scale);
  return {
    left: left - size * (0.65 + place * 0.85),
    top: top - size * 0.65,
    width: size,
    height: size,
  };
}

export function labBox(city: string, scale: number): Box {
  const { left, top, width } = markerBox(city, scale);
  const size = badgeSize(scale);
  return { left: left + width - size * 0.4, top: top - size * 0.6, width: size, height: size };
}

/** All that a label must keep clear of. */
export const obstaclesIn = (position: Position, scale: number): Box[] => [
  ...Object.keys(position.disease).map((city) => markerBox(city, scale)),
  ...position.players.map((_, seat) => tokenBox(position, seat, scale)),
  ...position.labs.map((city) => labBox(city, scale)),
];

/** Gives each label the first free side of its marker, in order. One with no room is left out. */
export function placeLabels(labels: Label[], obstacles: Box[], scale: number) {
  const taken = [...obstacles];
  const reach = markerRadius(scale) + GAP;
  return labels.flatMap((label) => {
    const [x, y] = pixelOf(label.city, scale);
    const width =
      textWidth(label.name) + (label.warning ? textWidth(label.warning) + WARNING_PADDING : 0);
    const box = SIDES.map(([across, down]) => ({
      left: x - width / 2 + across * (width / 2 + (down ? -reach / 2 : reach)),
      top: y - LINE_HEIGHT / 2 + down * (LINE_HEIGHT / 2 + reach),
      width,
      height: LINE_HEIGHT,
    })).find((candidate) => !taken.some((other) => overlap(candidate, other)));
    if (!box) return [];
    taken.push(box);
    return [{ ...label, box }];
  });
}
