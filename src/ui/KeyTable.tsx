import { Fragment } from 'react';
import type { PlainMessage } from '../language/messages';
import styles from './KeyTable.module.css';
import { Space } from './text';
import { CONTROLS } from './words';

export type KeyRow = [keys: string | PlainMessage, use: PlainMessage];

/** The last section of a game's help. Spaces part the keys of one row. */
export function KeyTable({ rows }: { rows: KeyRow[] }) {
  return (
    <>
      <h3>{CONTROLS.keys()}</h3>
      <table className={styles.keys}>
        <tbody>
          {rows.map(([keys, use]) => (
            <tr key={use.id}>
              <th scope="row">
                {(typeof keys === 'string' ? keys : keys()).split(' ').map((key) => (
                  <Fragment key={key}>
                    <kbd>{key}</kbd>
                    <Space />
                  </Fragment>
                ))}
              </th>
              <td>{use()}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
