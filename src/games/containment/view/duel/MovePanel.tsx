import { X } from 'lucide-react';
import * as v from 'valibot';
import { countryName } from '../../../../language/countries';
import { dotted, roughly } from '../../../../language/format';
import { playSound } from '../../../../platform/sound';
import { Button, IconButton } from '../../../../ui/Button';
import { Segmented, Select, Switch } from '../../../../ui/fields';
import { Caption } from '../../../../ui/layout';
import { toast } from '../../../../ui/toast';
import { useLasting, useLastingFlag } from '../../../../ui/useLasting';
import { DNA, MOVES, TRAITS, type MoveType } from '../../data/duel';
import { termsOf } from '../../data/editions';
import { costOf, effectOf, freshnessOf, withMove, type Wish } from '../../rules/duel/moves';
import { roundOf } from '../../rules/duel/rounds';
import type { DiseaseView } from '../../rules/duel/view';
import { POPULATION } from '../../rules/model/places';
import { wordedRules } from '../../words';
import { MOVE_NAMES, moveText, prospectText, TRAIT_NAMES, traitText } from '../../words/duel';
import { Option } from '../story/ChoiceButton';
import { countryOptions } from './countryOptions';
import styles from './duel.module.css';
import { DISEASE } from './words';

const { vaccinePace, firstFunding } = termsOf({ isInDuel: true });

const TARGETS = 4;

/** The countries with the most cases, and then those with the most people. */
function targetsIn(infected: Float64Array) {
  const most = (column: Float64Array) =>
    [...column.keys()].filter((at) => column[at] > 0).sort((a, b) => column[b] - column[a]);
  return [...new Set([...most(infected).slice(0, TARGETS), ...most(POPULATION)])].slice(
    0,
    2 * TARGETS,
  );
}

interface Props {
  /** With the plan's moves made. */
  view: DiseaseView;
  country: number;
  plan: Wish[];
  onPlan(plan: Wish[]): void;
  onSelect(country: number): void;
}

export function MovePanel({ view, country, plan, onPlan, onSelect }: Props) {
  const [trait, setTrait] = useLasting('trait', v.picklist(TRAITS), 'spread');
  const [isBluff, setBluff] = useLastingFlag('bluff');
  const { rival, disease } = view;
  const { infected, orders, teams } = rival.sight;
  const round = roundOf(view);

  function optionFor(type: MoveType) {
    const wish = { type, country, trait: type === 'mutate' ? trait : null, isBluff };
    const { refused } = withMove(rival, round, wish);
    const move = MOVE_NAMES[type]();
    function add() {
      playSound(refused ? 'refuse' : 'tap');
      if (refused) toast(wordedRules.words.refusal(refused), 'problem');
      else onPlan([...plan, wish]);
    }
    return (
      <Option
        key={type}
        label={
          isBluff
            ? DISEASE.bluffed({ move })
            : DISEASE.priced({ move, cost: costOf(rival, type, false) })
        }
        aria-disabled={Boolean(refused)}
        onClick={add}
      >
        <span>
          {type === 'mutate'
            ? traitText(disease, trait, vaccinePace[firstFunding])
            : dotted(
                prospectText(effectOf({ ...wish, round }, rival.moves, orders)),
                freshnessOf(wish, rival.moves) < 1 && DISEASE.wise(),
              )}
        </span>
      </Option>
    );
  }

  return (
    <div className={styles.desk}>
      <Select
        label={DISEASE.country()}
        options={countryOptions()}
        value={country}
        onChange={onSelect}
        className={styles.country}
      />
      <div role="group" aria-label={DISEASE.targets()} className={styles.targets}>
        {targetsIn(infected).map((at) => (
          <Button key={at} aria-pressed={at === country} onClick={() => onSelect(at)}>
            {countryName(at)}
          </Button>
        ))}
      </div>
      <small>
        {dotted(
          DISEASE.infected({ count: roughly(infected[country]) }),
          DISEASE.orders({
            distancing: orders.distancing[country],
            travel: orders.travel[country],
          }),
          teams.includes(country) && DISEASE.teamHere(),
        )}
      </small>
      <Switch label={DISEASE.bluff()} checked={isBluff} onChange={setBluff} />
      <div className={styles.options}>{MOVES.toReversed().map(optionFor)}</div>
      <Segmented
        label={DISEASE.trait()}
        options={TRAITS.map((value) => ({ value, label: TRAIT_NAMES[value] }))}
        value={trait}
        onChange={setTrait}
      />
      <Caption role="status">{DISEASE.plan({ count: plan.length, most: DNA.mostMoves })}</Caption>
      {plan.map((wish) => (
        <div key={wish.country} className={styles.planned}>
          <span>{moveText({ ...wish, outcome: null })}</span>
          <IconButton
            icon={X}
            label={DISEASE.takeBack({ move: moveText({ ...wish, outcome: null }) })}
            onClick={() => onPlan(plan.filter((it) => it !== wish))}
          />
        </div>
      ))}
    </div>
  );
}
