import type { Scenario } from '../../data/scenario';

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
