import { Dna } from 'lucide-react';
import { playSound } from '../../../../platform/sound';
import { Button } from '../../../../ui/Button';
import { Caption, Card, Fact, Quiet } from '../../../../ui/layout';
import { Meter } from '../../../../ui/Meter';
import { editionOf } from '../../data/editions';
import { STAT_LIMIT } from '../../data/effects';
import { withTraitToggled } from '../../rules/forecast';
import { combosOf, profileOf } from '../../rules/model/profile';
import type { State } from '../../rules/state';
import { refundFor, whyNotBuy, whyNotSell } from '../../rules/trade';
import { COMBO_WORDS } from '../../words/combos';
import { MEASURE_WORDS } from '../../words/measures';
import { refusalText } from '../../words/refusals';
import { PATHOGEN_WORDS } from '../../words/setups';
import { TRAIT_WORDS, traitName } from '../../words/traits';
import { useSend, useWholeState } from '../hooks';
import { IncomePanel } from '../panels/IncomePanel';
import { STAT_LOOKS } from '../statLooks';
import { effectLines } from '../words';
import { Forecast } from './Forecast';
import styles from './Tree.module.css';

/** The selected trait and the button that buys or sells it; with none, the disease as it is. */
export function TraitDetail({ trait }: { trait: string | undefined }) {
  const state = useWholeState();
  const { name, pathogen } = state.disease;
  return (
    <Card aria-label="Trait details" className={styles.detail}>
      <div className={styles.facts} tabIndex={0} role="group" aria-label="Effects">
        <div className={styles.about}>
          <div>
            <Caption>
              {trait ? editionOf(state).trait[trait].branch : PATHOGEN_WORDS[pathogen].name}
            </Caption>
            <h2 dir="auto">{trait ? traitName(trait) : name}</h2>
            <Quiet>
              {trait
                ? TRAIT_WORDS[trait].description
                : 'Choose a trait to see what it would do. The clock waits.'}
            </Quiet>
          </div>
          <Stats state={state} trait={trait} />
          {trait && <OtherEffects state={state} trait={trait} />}
        </div>
        {trait ? <Forecast state={state} trait={trait} /> : <IncomePanel />}
      </div>
      {trait && <Trade state={state} trait={trait} />}
    </Card>
  );
}

function Stats({ state, trait }: { state: State; trait: string | undefined }) {
  const now = profileOf(state);
  const then = trait ? profileOf(withTraitToggled(state, trait)) : now;
  return (
    <div className={styles.stats}>
      {STAT_LOOKS.map(({ id, name, colour }) => (
        <div key={id}>
          <Fact
            label={name}
            value={
              <>
                {now[id]}
                {then[id] !== now[id] && (
                  <>
                    {' '}
                    → <strong>{then[id]}</strong>
                  </>
                )}
                <small> / {STAT_LIMIT}</small>
              </>
            }
          />
          <Meter label={name} value={now[id]} preview={then[id]} max={STAT_LIMIT} colour={colour} />
        </div>
      ))}
    </div>
  );
}

function OtherEffects({ state, trait }: { state: State; trait: string }) {
  const edition = editionOf(state);
  const { effects, once } = edition.trait[trait];
  const isSpent = state.mutations.everOwned.includes(trait);
  const oneOff =
    once &&
    (once.setback
      ? `Cure −${once.setback}%, now at ${Math.floor(state.cure.progress)}%`
      : once.spores
        ? `${once.spores} new countries`
        : 'Resets lethality');
  const lines = [
    ...effectLines(effects),
    ...combosOf(edition, state.mutations.owned)
      .filter(({ symptoms }) => symptoms.includes(trait))
      .map(({ id }) => ({ label: 'Combination', value: COMBO_WORDS[id].name })),
    ...(oneOff ? [{ label: isSpent ? 'Already used' : 'Once', value: oneOff }] : []),
    ...edition.measures
      .filter(({ counter }) => counter === trait)
      .map(({ id }) => ({
        label: 'Counters',
        value: MEASURE_WORDS[id].name,
      })),
  ];
  return (
    lines.length > 0 && (
      <div>
        {lines.map((line) => (
          <Fact key={line.label + line.value} {...line} colour="var(--action)" />
        ))}
      </div>
    )
  );
}

function Trade({ state, trait }: { state: State; trait: string }) {
  const send = useSend();
  const isOwned = state.mutations.owned.includes(trait);
  const obstacle = isOwned ? whyNotSell(state, trait) : whyNotBuy(state, trait);
  const refund = refundFor(state, trait);

  function trade() {
    if (!send({ type: isOwned ? 'devolve' : 'evolve', trait })) return;
    playSound(isOwned ? 'tap' : 'good');
  }

  // The second click of a double click is ignored, or it would sell what the first had bought.
  return (
    <div className={styles.trade}>
      {obstacle && <Quiet>{refusalText(obstacle)}</Quiet>}
      <Button
        kind={isOwned || obstacle ? 'plain' : 'primary'}
        icon={Dna}
        onClick={({ detail }) => detail < 2 && trade()}
      >
        {!isOwned
          ? `Evolve for ${editionOf(state).trait[trait].cost} DNA`
          : refund < 0
            ? `Remove for a fee of ${-refund} DNA`
            : `Sell for ${refund} DNA`}
      </Button>
    </div>
  );
}
