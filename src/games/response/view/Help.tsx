import { KeyTable } from '../../../ui/KeyTable';
import { ACTIONS_A_TURN, CITY_CAPACITY, CLASSIC, STANDARD } from '../data/balance';
import { ROLES } from '../data/roles';

const KEYS: [string, string][] = [
  ['Arrows', 'Choose a city'],
  ['Enter', 'Travel to it'],
  ['T R B', 'Treat, research, build a lab'],
  ['F', 'Fly to the chosen city'],
  ['V U', 'Events, undo'],
  ['E', 'End the turn'],
  ['E Esc', 'Skip the infection'],
  ['C L H', 'List of cities, log, back to your own city'],
  ['+ −', 'Zoom'],
];

export function Help() {
  return (
    <>
      <p>
        A turn is {ACTIONS_A_TURN} actions, and then the disease spreads. A city holds{' '}
        {CITY_CAPACITY} pieces. Lit cities are within reach: tap a linked one to go there, or one
        further off twice.
      </p>
      <h3>Standard: cure all three strains</h3>
      <ul>
        <li>
          <b>Treat</b> removes a piece and keeps it as a sample. A cured strain clears all at once.
        </li>
        <li>
          <b>Research</b> turns {STANDARD.samplesAStep} samples into a step of that cure, at a lab.
          The team shares samples and funds.
        </li>
        <li>
          <b>Build a lab</b> for {STANDARD.labFunds} funds. <b>Fly</b> anywhere for{' '}
          {STANDARD.flightFunds}, or from lab to lab for none. Each takes an action, and each turn
          brings {STANDARD.fundsATurn} fund.
        </li>
        <li>
          The <b>spread</b> is how many cities are drawn for infection each turn. A full city that
          is hit <b>breaks out</b> into every linked city, which can chain. Too many outbreaks lose
          the game, as do {STANDARD.diseaseLimit} pieces.
        </li>
        <li>
          Every {STANDARD.surgeEveryTurns} turns a <b>surge</b> puts {STANDARD.surgePieces} pieces
          on the city with the dashed ring, and the cities hit lately are drawn again first.
        </li>
        <li>
          The pale arc on a city is its exact chance of infection this turn. The red figure is its
          chance of an outbreak.
        </li>
      </ul>
      <h3>Roles</h3>
      <ul>
        {Object.values(ROLES).map(({ name, text }) => (
          <li key={name}>
            <b>{name}.</b> {text}
          </li>
        ))}
      </ul>
      <h3>Classic: reach {CLASSIC.cure} research</h3>
      <p>
        Treat, travel or research anywhere. Ending the turn infects your own city twice, then four
        random ones. A full city spills into its neighbours. No disease left also wins, and{' '}
        {CLASSIC.diseaseLimit} pieces lose.
      </p>
      <KeyTable rows={KEYS} />
    </>
  );
}
