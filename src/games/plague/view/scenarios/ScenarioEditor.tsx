import { useRef, useState } from 'react';
import { messageOf, parse } from '../../../../engine/parse';
import { formatToEdit, paragraphOf } from '../../../../language/format';
import { Button } from '../../../../ui/Button';
import { Confirm, Dialog } from '../../../../ui/Dialog';
import { faultIn } from '../../../../ui/faultIn';
import { Select, Switch, TextField } from '../../../../ui/fields';
import { toast } from '../../../../ui/toast';
import { COMMON } from '../../../../ui/words';
import { DIFFICULTY_IDS } from '../../data/difficulties';
import { CLASSIC, EDITIONS, type EditionId } from '../../data/editions';
import { MEASURE_IDS } from '../../data/measures';
import { MODIFIER_IDS, UNMODIFIED } from '../../data/modifiers';
import { pathogensIn, type PathogenId } from '../../data/pathogens';
import {
  SCENARIO_LIMITS,
  scenarioSchema,
  suitsPathogen,
  type Goal,
  type Scenario,
} from '../../data/scenario';
import { traitsFor } from '../../data/traits';
import { MEASURE_WORDS } from '../../words/measures';
import { DIFFICULTY_WORDS, PATHOGEN_WORDS } from '../../words/setups';
import { traitName } from '../../words/traits';
import { EditionPicker } from '../start/EditionPicker';
import { MODIFIER_NAMES } from '../words';
import { editionFault, termsFault } from './editorFaults';
import { CountrySelect, MultiSelect, NumberField } from './editorFields';
import { LivingFields } from './LivingFields';
import styles from './scenarios.module.css';
import { TimedEvents } from './TimedEvents';
import { GOAL_NAMES, SCENARIO_EDITOR } from './words';

interface Props {
  draft: Scenario;
  hasChanges: boolean;
  takenNames: string[];
  onChange: (draft: Scenario) => void;
  onSave: (scenario: Scenario, thenPlay: boolean) => void;
  onClose: () => void;
}

const DIFFICULTY_OPTIONS = DIFFICULTY_IDS.map((id) => ({
  value: id,
  label: DIFFICULTY_WORDS[id].name,
}));

const DAYS: [number, number] = [1, SCENARIO_LIMITS.day];

export function ScenarioEditor({
  draft,
  hasChanges,
  takenNames,
  onChange,
  onSave,
  onClose,
}: Props) {
  const fields = useRef<HTMLDivElement>(null);
  const [isLeaving, setLeaving] = useState(false);
  const change = (changes: Partial<Scenario>) => onChange({ ...draft, ...changes });
  const changeGoal = (changes: Partial<Goal>) => change({ goal: { ...draft.goal, ...changes } });
  const nameProblem = takenNames.includes(draft.name.trim())
    ? SCENARIO_EDITOR.alreadyScenarioName()
    : undefined;

  const edition = EDITIONS[draft.edition ?? CLASSIC];
  const conquestBy = (pathogen: PathogenId) =>
    edition.pathogens[pathogen].takesMinds ? 'rule' : 'kill';
  const goals = [conquestBy(draft.pathogen), 'infect'] as const;

  function changeEdition(id: EditionId) {
    const fault = editionFault(draft, id);
    if (fault) toast(fault, 'problem');
    else change({ edition: id });
  }
  const changePathogen = (pathogen: PathogenId) =>
    change({
      pathogen,
      traits: draft.traits.filter((id) => suitsPathogen({ pathogen, traits: [id] })),
      goal: { ...draft.goal, type: draft.goal.type === 'infect' ? 'infect' : conquestBy(pathogen) },
    });

  function save(thenPlay: boolean) {
    if (nameProblem)
      return toast(paragraphOf(nameProblem, SCENARIO_EDITOR.chooseAnother()), 'problem');
    const fault = faultIn(fields.current) ?? termsFault(draft);
    if (fault) return toast(SCENARIO_EDITOR.notSaved({ fault }), 'problem');
    const modifiers = Object.fromEntries(
      Object.entries(draft.modifiers).filter(([, size]) => size !== undefined),
    );
    try {
      onSave(parse(scenarioSchema, { ...draft, name: draft.name.trim(), modifiers }, ''), thenPlay);
    } catch (error) {
      toast(SCENARIO_EDITOR.failed({ cause: messageOf(error) }), 'problem');
    }
  }

  const footer = (
    <>
      <Button onClick={() => save(false)}>{COMMON.save()}</Button>
      <Button kind="primary" onClick={() => save(true)}>
        {SCENARIO_EDITOR.saveAndPlay()}
      </Button>
    </>
  );
  return (
    <Dialog
      title={SCENARIO_EDITOR.scenarioEditor()}
      size="large"
      onClose={hasChanges ? () => setLeaving(true) : onClose}
      footer={footer}
    >
      <div ref={fields} className={styles.editor}>
        <div className={styles.wide}>
          <TextField
            label={COMMON.name()}
            value={draft.name}
            maxLength={SCENARIO_LIMITS.name}
            problem={nameProblem}
            onChange={(name) => change({ name })}
          />
          <TextField
            label={SCENARIO_EDITOR.story()}
            value={draft.story}
            maxLength={SCENARIO_LIMITS.story}
            onChange={(story) => change({ story })}
          />
        </div>
        <EditionPicker value={draft.edition ?? CLASSIC} onChange={changeEdition} />
        <h3>{SCENARIO_EDITOR.theStart()}</h3>
        <div className={styles.fields}>
          <CountrySelect
            label={SCENARIO_EDITOR.country()}
            blank={SCENARIO_EDITOR.playersChoice()}
            value={draft.origin}
            onChange={(origin) => change({ origin })}
          />
          <Select
            label={SCENARIO_EDITOR.pathogen()}
            options={pathogensIn(edition).map((id) => ({
              value: id,
              label: PATHOGEN_WORDS[id].name,
            }))}
            value={draft.pathogen}
            onChange={changePathogen}
          />
          <Select
            label={SCENARIO_EDITOR.difficulty()}
            options={DIFFICULTY_OPTIONS}
            value={draft.difficulty}
            onChange={(difficulty) => change({ difficulty })}
          />
          <NumberField
            label={SCENARIO_EDITOR.dna()}
            value={draft.dna}
            range={[0, SCENARIO_LIMITS.dna]}
            onChange={(dna) => change({ dna })}
          />
        </div>
        <div className={styles.wide}>
          <MultiSelect
            label={SCENARIO_EDITOR.traitsOwned()}
            options={traitsFor(edition.traits, draft.pathogen).map(({ id }) => ({
              value: id,
              label: traitName(id),
            }))}
            chosen={draft.traits}
            onChange={(traits) => change({ traits })}
          />
          <MultiSelect
            label={SCENARIO_EDITOR.measuresEverywhere()}
            options={MEASURE_IDS.map((id) => ({ value: id, label: MEASURE_WORDS[id].name() }))}
            chosen={draft.measures}
            onChange={(measures) => change({ measures })}
          />
        </div>
        <h3>{SCENARIO_EDITOR.theWorld()}</h3>
        <div className={styles.fields}>
          {MODIFIER_IDS.map((id) => (
            <NumberField
              key={id}
              label={
                id === 'temperature'
                  ? SCENARIO_EDITOR.temperatureC()
                  : SCENARIO_EDITOR.multiplier({ name: MODIFIER_NAMES[id]() })
              }
              value={draft.modifiers[id]}
              range={
                id === 'temperature'
                  ? [-SCENARIO_LIMITS.degrees, SCENARIO_LIMITS.degrees]
                  : [0, SCENARIO_LIMITS.multiplier]
              }
              blank={formatToEdit(UNMODIFIED[id])}
              allowsFractions
              onChange={(size) => change({ modifiers: { ...draft.modifiers, [id]: size } })}
            />
          ))}
        </div>
        {edition.plays && <LivingFields edition={edition} draft={draft} onChange={change} />}
        <h3>{SCENARIO_EDITOR.timedEvents()}</h3>
        <TimedEvents events={draft.events} onChange={(events) => change({ events })} />
        <h3>{SCENARIO_EDITOR.theGoal()}</h3>
        <div className={styles.fields}>
          <Select
            label={SCENARIO_EDITOR.goal()}
            options={goals.map((type) => ({ value: type, label: GOAL_NAMES[type] }))}
            value={draft.goal.type}
            onChange={(type) => changeGoal({ type })}
          />
          <NumberField
            label={SCENARIO_EDITOR.ofTheWorld()}
            value={draft.goal.percent}
            range={[1, 100]}
            allowsFractions
            onChange={(percent) => changeGoal({ percent })}
          />
          <NumberField
            label={SCENARIO_EDITOR.byDay()}
            value={draft.goal.byDay}
            range={DAYS}
            blank={SCENARIO_EDITOR.noLimit()}
            onChange={(byDay) => changeGoal({ byDay })}
          />
          <NumberField
            label={SCENARIO_EDITOR.twoStarsDay()}
            value={draft.starDays[0]}
            range={DAYS}
            onChange={(day = 1) => change({ starDays: [day, draft.starDays[1]] })}
          />
          <NumberField
            label={SCENARIO_EDITOR.threeStarsDay()}
            value={draft.starDays[1]}
            range={DAYS}
            onChange={(day = 1) => change({ starDays: [draft.starDays[0], day] })}
          />
        </div>
        <Switch
          label={SCENARIO_EDITOR.loseIfDisease()}
          checked={draft.goal.unseen ?? false}
          onChange={(unseen) => changeGoal({ unseen })}
        />
      </div>
      {isLeaving && (
        <Confirm
          title={SCENARIO_EDITOR.discardYourChanges()}
          action={SCENARIO_EDITOR.discard()}
          onConfirm={onClose}
          onClose={() => setLeaving(false)}
        >
          {SCENARIO_EDITOR.scenarioChangesNot()}
        </Confirm>
      )}
    </Dialog>
  );
}
