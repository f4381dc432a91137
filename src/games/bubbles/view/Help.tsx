import { KeyTable } from '../../../ui/KeyTable';
import { Legend } from './Legend';

const KEYS: [string, string][] = [
  ['Left Right', 'Aim'],
  ['Up', 'Aim straight up'],
  ['Space', 'Fire'],
  ['R N', 'After the end: retry, next level'],
  ['Arrows Space', 'In the designer: choose a cell, place or cycle'],
  ['Delete U', 'In the designer: erase, undo'],
];

export const Help = () => (
  <>
    <p>
      Clear every coloured bubble from the dish. Three or more of a colour pop when your shot joins
      them, and whatever then hangs from nothing drops. A shot that sticks below the dotted line
      loses.
    </p>
    <p>Tap to fire at a point, or drag to aim and let go. Let go below the cannon to hold fire.</p>
    <h3>Specials</h3>
    <p>Land a shot beside one to set it off. They set each other off too.</p>
    <Legend />
    <h3>Stars and points</h3>
    <p>
      Stars go by your shots against the solver’s par. A level deals its colours the same way each
      time, so a retry is a fair one. A coloured bubble scores 10, spare shots and seconds earn a
      bonus when limited, and a win doubles the total.
    </p>
    <KeyTable rows={KEYS} />
  </>
);
