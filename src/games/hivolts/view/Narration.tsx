import { useEffect, useState } from 'react';
import { range } from '../../../engine/numbers';
import { SIZE } from '../data/balance';
import type { Key } from '../data/moves';
import { markAt, type Mark } from '../rules/notation';
import type { State } from '../rules/schemas';
import { describeTurn } from './words';

const NAMES: Record<Mark, string> = { '@': 'you', M: 'mho', '#': 'fence', '.': 'empty' };
/** Longer than a turn's animation, so that a burst of moves is announced once. */
const QUIET_MS = 450;

/** The game for a screen reader: the board as a table, and a line after each pause in play. */
export function Narration({ state, fatal }: { state: State; fatal?: Key[] }) {
  const latest = describeTurn(state, fatal);
  const [spoken, setSpoken] = useState('');
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(latest), QUIET_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  return (
    <div className="visually-hidden">
      <p role="status">{spoken}</p>
      <table>
        <caption>The board</caption>
        <tbody>
          {range(SIZE).map((row) => (
            <tr key={row}>
              {range(SIZE).map((column) => (
                <td key={column}>{NAMES[markAt(state, row * SIZE + column)]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
