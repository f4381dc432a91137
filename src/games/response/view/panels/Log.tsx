import { Caption, Quiet } from '../../../../ui/layout';
import { isBlow, type State } from '../../rules/state';
import { describe } from '../words';
import styles from './status.module.css';

/** Newest first. */
export function Log({ state, most }: { state: State; most?: number }) {
  if (state.log.length === 0) return <Quiet>Nothing has happened yet. It will.</Quiet>;
  return (
    <ol className={styles.log}>
      {[...state.log]
        .reverse()
        .slice(0, most)
        .map(({ turn, what }, index) => (
          <li key={index} data-blow={isBlow(what)}>
            <Caption>Turn {turn}</Caption> {describe(state, what)}
          </li>
        ))}
    </ol>
  );
}
