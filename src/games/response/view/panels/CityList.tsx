import { Dialog } from '../../../../ui/Dialog';
import { networkIn, routeTo } from '../../rules/selectors';
import { Pieces } from '../Pieces';
import type { Table } from '../useTable';
import { describePieces, nameOf, percent } from '../words';
import styles from './status.module.css';

/** The whole map as text, the most threatened cities first. */
export function CityList({ table, onClose }: { table: Table; onClose: () => void }) {
  const { state, odds } = table;
  const { cities, neighbours } = networkIn(state);
  const risk = (city: string) => odds?.outbreak[city] ?? 0;
  const load = (city: string) => state.disease[city].length;
  function choose(city: string) {
    onClose();
    if (table.aiming) table.tapCity(city);
    else table.select(city);
  }
  return (
    <Dialog title="Cities" onClose={onClose}>
      <table className={styles.cities}>
        <thead>
          <tr>
            {['City and links', 'Disease', 'Moves', ...(odds ? ['Infection', 'Outbreak'] : [])].map(
              (name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {[...cities]
            .sort((a, b) => risk(b) - risk(a) || load(b) - load(a))
            .map((city) => (
              <tr key={city}>
                <th scope="row">
                  <button type="button" onClick={() => choose(city)}>
                    {nameOf(city)}
                    {state.labs.includes(city) && ' (lab)'}{' '}
                    <small>{neighbours[city].map(nameOf).join(', ')}</small>
                  </button>
                </th>
                <td>
                  <Pieces pieces={state.disease[city]} size={12} />
                  <span className="visually-hidden">{describePieces(state, city)}</span>
                </td>
                <td>{routeTo(state, city).length}</td>
                {odds && <td>{percent(odds.infection[city])}</td>}
                {odds && <td>{percent(odds.outbreak[city])}</td>}
              </tr>
            ))}
        </tbody>
      </table>
    </Dialog>
  );
}
