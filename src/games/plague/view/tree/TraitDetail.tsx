import { X } from 'lucide-react';
import { memo, useDeferredValue, useState } from 'react';
import { entriesOf } from '../../../../engine/json';
import { countryName } from '../../../../language/countries';
import { formatChange, formatStep, JOINS, spaced } from '../../../../language/format';
import { IconButton } from '../../../../ui/Button';
import { classes } from '../../../../ui/classes';
import { Caption, Card, Fact, Quiet } from '../../../../ui/layout';
import { Meter } from '../../../../ui/Meter';
import { Space } from '../../../../ui/text';
import { COUNTRIES } from '../../../../world/countries';
import { withTraitToggled } from '../../advice/forecast';
import { editionOf } from '../../data/editions';
import { STAT_LIMIT } from '../../data/effects';
import type { Trait } from '../../data/traits';
import { combosOf, effectsOf, lineStrengths, profileOf } from '../../rules/conditions/profile';
import type { State } from '../../rules/core/state';
import { pendingIntents, weaknessesOf } from '../../rules/director/knowledge';
import { specialSize } from '../../rules/plays/terms';
import { COMBO_WORDS } from '../../words/combos';
import { LESSENING, POWER_NAMES } from '../../words/creatures';
import { INTENT_WORDS } from '../../words/director';
import { EVENT_WORDS } from '../../words/events';
import { MEASURE_WORDS } from '../../words/measures';
import { PATHOGEN_WORDS } from '../../words/setups';
import { sizeText, SPECIAL_WORDS } from '../../words/specials';
import { traitName, traitWords } from '../../words/traits';
import { LINE_WORDS } from '../../words/variants';
import { diseaseName } from '../../words/name';
import { useWholeState } from '../hooks';
import { IncomePanel } from '../panels/IncomePanel';
import { STAT_LOOKS } from '../statLooks';
import { effectLines, times } from '../terms';
import { Forecast } from './Forecast';
import { Trade } from './Trade';
import styles from './Tree.module.css';
import { TRAIT_DETAIL } from './words';

const kindOf = ({ branch, line }: Trait) =>
  line
    ? `${LINE_WORDS[line].name()} · ${LINE_WORDS[line].description()}`
    : TRAIT_DETAIL.branch({ branch });

/** The selected trait and the button that buys or sells it; with none, the disease as it is. `choices` counts the selections. */
export function TraitDetail({
  trait,
  choices,
  onClose,
}: {
  trait: string | undefined;
  choices: number;
  /** Given where it slides over the tree. */
  onClose?: () => void;
}) {
  const state = useWholeState();
  // The graph and the button answer a tap at once, and the facts follow a moment later.
  const described = useDeferredValue(trait);
  const [tradedAt, setTradedAt] = useState<number>();
  const isTraded = tradedAt === choices;
  return (
    <Card
      aria-label={TRAIT_DETAIL.traitDetails()}
      className={classes(styles.detail, trait && styles.chosen)}
    >
      {trait && onClose && (
        <IconButton
          icon={X}
          label={TRAIT_DETAIL.close()}
          className={styles.close}
          onClick={onClose}
        />
      )}
      <Facts state={state} trait={described} isTraded={isTraded} />
      {trait && (
        <Trade
          state={state}
          trait={trait}
          isDone={isTraded}
          onDone={onClose ?? (() => setTradedAt(choices))}
        />
      )}
    </Card>
  );
}

interface Props {
  state: State;
  trait: string | undefined;
  /** Just after a trade, a preview of undoing it would read as what the trade had done. */
  isTraded: boolean;
}

const Facts = memo(function Facts({ state, trait, isTraded }: Props) {
  const { pathogen } = state.disease;
  const name = diseaseName(state.disease.name);
  return (
    <div className={styles.facts} tabIndex={0} role="group" aria-label={TRAIT_DETAIL.effects()}>
      <div className={styles.about}>
        <div>
          <Caption>
            {trait ? kindOf(editionOf(state).trait[trait]) : PATHOGEN_WORDS[pathogen].name()}
          </Caption>
          <h2 dir="auto">{trait ? traitName(trait) : name}</h2>
          <Quiet>{trait ? traitWords(trait).description() : TRAIT_DETAIL.chooseTraitSee()}</Quiet>
        </div>
        <Stats state={state} trait={isTraded ? undefined : trait} />
        {trait && <OtherEffects state={state} trait={trait} />}
      </div>
      {trait ? <Forecast state={state} trait={trait} /> : <IncomePanel />}
    </div>
  );
});

function Stats({ state, trait }: Omit<Props, 'isTraded'>) {
  const now = profileOf(state);
  const then = trait ? profileOf(withTraitToggled(state, trait)) : now;
  return (
    <div className={styles.stats}>
      {trait && state.mutations.owned.includes(trait) && <Caption>{TRAIT_DETAIL.ifSell()}</Caption>}
      {STAT_LOOKS.map(({ id, name, colour }) => (
        <div key={id}>
          <Fact
            label={name()}
            value={
              <>
                <span>{now[id]}</span>
                {then[id] !== now[id] && (
                  <>
                    <span>{spaced('', JOINS.then(), '')}</span>
                    <strong>{then[id]}</strong>
                  </>
                )}
                <Space />
                <small>{TRAIT_DETAIL.outOf({ limit: STAT_LIMIT })}</small>
              </>
            }
          />
          <Meter
            label={name()}
            value={now[id]}
            preview={then[id]}
            max={STAT_LIMIT}
            colour={colour}
          />
        </div>
      ))}
    </div>
  );
}

/** What a trait does for the pathogen's own play, or for a creature's own figures. */
function ownLines(state: State, { id, branch, pathogen, powers = {} }: Trait) {
  if (pathogen && branch === 'ability' && editionOf(state).specials) {
    const { pathogen: own } = state.disease;
    const label = SPECIAL_WORDS[own].measure();
    const [now, then] = [state, withTraitToggled(state, id)].map((one) =>
      sizeText(own, specialSize(one)),
    );
    return [{ label, value: state.mutations.owned.includes(id) ? now : formatStep(now, then) }];
  }
  return entriesOf(powers).map(([power, size]) => {
    return {
      label: POWER_NAMES[power](),
      value: formatChange(LESSENING.includes(power) ? -size : size, size < 0.01 ? 1 : 0),
    };
  });
}

function OtherEffects({ state, trait }: { state: State; trait: string }) {
  const edition = editionOf(state);
  const { once, line } = edition.trait[trait];
  const strengths = lineStrengths(state);
  const effects = effectsOf(edition.trait[trait], strengths);
  const strength = line && strengths[line];
  const counters = edition.events.filter(({ campaign }) => campaign?.counter === trait);
  const isSpent = state.mutations.everOwned.includes(trait);
  const unreached = COUNTRIES.length - state.world.arrivals.length;
  const oneOff =
    once &&
    (once.setback
      ? TRAIT_DETAIL.cureNowAt({ setback: once.setback, progress: Math.floor(state.cure.progress) })
      : once.spores
        ? TRAIT_DETAIL.newCountries({ count: Math.min(once.spores, unreached) })
        : TRAIT_DETAIL.resetsLethality());
  const lines = [
    ...(strength
      ? [
          {
            label: TRAIT_DETAIL.worldToday({ name: LINE_WORDS[line].name() }),
            value: times(strength),
          },
        ]
      : []),
    ...weaknessesOf(state)
      .filter(({ weakness }) => weakness === trait)
      .map(({ country }) => ({ label: TRAIT_DETAIL.breaks(), value: countryName(country) })),
    ...pendingIntents(state)
      .filter(({ type, counter }) => counter === trait && type !== 'shelter')
      .map(({ type }) => ({ label: TRAIT_DETAIL.stops(), value: INTENT_WORDS[type].name() })),
    ...ownLines(state, edition.trait[trait]),
    ...effectLines(effects),
    ...counters.map(({ id }) => ({
      label: TRAIT_DETAIL.counters(),
      value: EVENT_WORDS[id].name(),
    })),
    ...combosOf(edition, state.mutations.owned)
      .filter(({ symptoms }) => symptoms.includes(trait))
      .map(({ id }) => ({ label: TRAIT_DETAIL.combination(), value: COMBO_WORDS[id].name() })),
    ...(oneOff
      ? [{ label: isSpent ? TRAIT_DETAIL.alreadyUsed() : TRAIT_DETAIL.once(), value: oneOff }]
      : []),
    ...edition.measures
      .filter(({ counter }) => counter === trait)
      .map(({ id }) => ({
        label: TRAIT_DETAIL.counters(),
        value: MEASURE_WORDS[id].name(),
      })),
  ];
  return (
    lines.length > 0 && (
      <div>
        {state.mutations.owned.includes(trait) && <Caption>{TRAIT_DETAIL.whileKeep()}</Caption>}
        {lines.map((line) => (
          <Fact key={line.label + line.value} {...line} colour="var(--action)" />
        ))}
      </div>
    )
  );
}
