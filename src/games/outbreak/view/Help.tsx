import { KeyTable } from '../../../ui/KeyTable';

const KEYS: [string, string][] = [
  ['Space', 'Start or pause'],
  ['N', 'Single step'],
  ['R', 'Reset the field'],
  ['1 2 3 4 5', 'Pan, people, zombies, walls, erase'],
  ['B', 'Brush size'],
  ['Arrows', 'Move the cursor. With Shift, paint on the way.'],
  ['Enter', 'Paint at the cursor'],
  ['+ −', 'Zoom'],
];

export function Help() {
  return (
    <>
      <p>
        Watch, tinker and ask what if. A run ends when either side is gone. Every number can be
        changed while it runs.
      </p>
      <h3>A turn</h3>
      <ol>
        <li>
          Everyone moves at most one cell. Zombies step toward the nearest person in sight, people
          step away from the nearest zombie, and the rest wander.
        </li>
        <li>
          Each zombie beside a person attacks. The person is bitten, kills it or escapes, with
          chances that depend on who has more of their own kind next to them.
        </li>
        <li>A person with no zombie beside them may find a newcomer.</li>
      </ol>
      <p>A red stain marks a bite, and a yellow one a kill.</p>
      <h3>Painting</h3>
      <p>
        Pick a brush and drag. Two fingers, the wheel and the right button still pan and zoom. Walls
        stop feet, but not eyes.
      </p>
      <KeyTable rows={KEYS} />
    </>
  );
}
