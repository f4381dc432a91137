import type { EditionId } from '../../data/editions';
import { beyondEdition, type Scenario } from '../../data/scenario';
import { listOf } from '../../words/sentences';
import { EDITION_NAMES, PATHOGEN_WORDS } from '../../words/setups';

/** Takes the player to the first field that shows a problem, and says what it is. */
export function faultIn(fields: HTMLElement | null): string | undefined {
  const field = fields?.querySelector<HTMLInputElement>('[aria-invalid=true]');
  if (!field) return undefined;
  field.focus();
  const problem = document.getElementById(field.getAttribute('aria-describedby') ?? '');
  return `${field.labels?.[0].textContent}: ${problem?.textContent}`;
}

/** Not in the schema, because scenarios with these the wrong way round are already shared. */
export const orderFault = ({ starDays: [two, three] }: Scenario) =>
  three > two ? `Three stars by day ${three} would be easier than two by day ${two}.` : undefined;

/** Why a draft cannot move to an edition. Moving it anyway would lose what that edition hides. */
export function editionFault(draft: Scenario, edition: EditionId) {
  const names = {
    pathogen: PATHOGEN_WORDS[draft.pathogen].name.toLowerCase(),
    twists: 'twists',
    bannedPlays: 'plays to ban',
    variantSpeed: 'variant speed',
  };
  const lacking = beyondEdition({ ...draft, edition }).map((field) => names[field]);
  if (lacking.length === 0) return undefined;
  return `${EDITION_NAMES[edition]} has no ${listOf(lacking, 'or')}. Change that first.`;
}
