import { Segmented } from '../../../../ui/fields';
import { EDITION_IDS, type EditionId } from '../../data/editions';
import { EDITION_NAMES } from '../../words/setups';

const OPTIONS = EDITION_IDS.toReversed().map((id) => ({ value: id, label: EDITION_NAMES[id] }));

export const EditionPicker = (props: { value: EditionId; onChange: (id: EditionId) => void }) => (
  <Segmented label="Rules" options={OPTIONS} {...props} />
);
