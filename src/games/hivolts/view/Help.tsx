import { KeyTable } from '../../../ui/KeyTable';

const KEYS: [string, string][] = [
  ['Q W E', 'Step up-left, up, up-right'],
  ['A S D', 'Step left, stay, step right'],
  ['Z X C', 'Step down-left, down, down-right'],
  ['Keypad', 'The same nine moves'],
  ['J U H R', 'Jump, undo, hint, restart this board'],
  ['F', 'Show fatal moves'],
  ['N', 'Next board, once this one is over'],
];

export const Help = () => (
  <>
    <p>
      Lure every mho into an electric fence. You lose if you touch a fence or a mho, or if a mho
      reaches you. Tap a cell next to you to step there, or yourself to stay.
    </p>
    <h3>How mhos think</h3>
    <ul>
      <li>After each step or stay they move one by one, in reading order.</li>
      <li>In your row or column, a mho comes straight at you, fence or no fence.</li>
      <li>
        Otherwise it tries the diagonal, then the direction in which you are further away (across
        first, if equal).
      </li>
      <li>If no such cell is free it walks into a fence. If only mhos block it, it waits.</li>
    </ul>
    <p>A jump lands anywhere but on a fence, perhaps on a mho. The mhos do not answer it.</p>
    <h3>Stars and streak</h3>
    <p>
      Par is the fewest moves that win with no jump. A win earns one star, two without hint or undo,
      and three if it also meets par with no jump. A lost or aided puzzle ends your streak.
    </p>
    <KeyTable rows={KEYS} />
  </>
);
