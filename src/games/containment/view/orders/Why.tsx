import { dotted, formatFixed, formatSigned, spaced } from '../../../../language/format';
import { useLastingFlag } from '../../../../ui/useLasting';
import { SLICE_NAMES } from '../../words/names';
import type { Desk } from './desk';
import styles from './orders.module.css';
import { Outlook } from './Outlook';
import { shownSlices, type Sliced } from './Slices';
import { SLICES_WORDS } from './words';

/** The working behind the R bar, and the forecast. */
export function Why({ desk, slices }: { desk: Desk; slices?: Sliced }) {
  const [isOpen, setOpen] = useLastingFlag('why');
  return (
    <details
      className={styles.why}
      open={isOpen}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{SLICES_WORDS.why()}</summary>
      {slices && (
        <small>
          {dotted(
            SLICES_WORDS.unchecked({ unchecked: formatFixed(slices.unchecked, 2) }),
            ...shownSlices(slices).map((slice) =>
              spaced(SLICE_NAMES[slice](), formatSigned(-slices.slices[slice], 2)),
            ),
          )}
        </small>
      )}
      {isOpen && <Outlook desk={desk} />}
    </details>
  );
}
