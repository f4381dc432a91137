import { Legend } from './Legend';

export const Help = () => (
  <>
    <p>
      Clear every coloured bubble from the dish. Three or more of a colour pop when your shot joins
      them, and whatever then hangs from nothing drops. A shot that sticks below the dotted line
      loses.
    </p>
    <h3>Specials</h3>
    <p>Land a shot beside one to set it off. They set each other off too.</p>
    <Legend />
    <h3>Stars and points</h3>
    <p>
      Stars go by your shots against the solver’s par. A level deals its colours the same way each
      time, so a retry is a fair one. A coloured bubble scores 10, spare shots and seconds earn a
      bonus when limited, and a win doubles the total.
    </p>
    <h3>Controls</h3>
    <ul>
      <li>
        Tap to fire at a point, or drag to aim and let go. Let go below the cannon to hold fire.
      </li>
      <li>
        <kbd>Left</kbd> and <kbd>Right</kbd> aim, <kbd>Up</kbd> centres, <kbd>Space</kbd> fires.
      </li>
      <li>
        After the end, <kbd>R</kbd> retries and <kbd>N</kbd> goes on.
      </li>
      <li>
        In the designer the arrows move, <kbd>Space</kbd> places or cycles, <kbd>Delete</kbd> erases
        and <kbd>U</kbd> undoes.
      </li>
    </ul>
  </>
);
