import { Download, Link, Pencil, Plus, Trash2, Upload } from 'lucide-react';
import { Fragment, useState } from 'react';
import { sum } from '../../../../engine/numbers';
import { formatWhole } from '../../../../language/format';
import { removeItem, saveItem } from '../../../../saves/items';
import { useItems, useSingleton } from '../../../../saves/useStored';
import { exportItem, importItem } from '../../../../shell/itemFiles';
import { unlessUnsaved } from '../../../../shell/results';
import { copyItemLink } from '../../../../shell/sharing/links';
import { Button, IconButton } from '../../../../ui/Button';
import { Confirm, Dialog } from '../../../../ui/Dialog';
import { Quiet, Row, Stack } from '../../../../ui/layout';
import { Stars } from '../../../../ui/Stars';
import { Space } from '../../../../ui/text';
import { toast } from '../../../../ui/toast';
import { useLasting } from '../../../../ui/useLasting';
import { COMMON } from '../../../../ui/words';
import { BUILT_IN } from '../../data/builtInScenarios';
import { CAMPAIGN, LADDER, type Step } from '../../data/campaign';
import { CLASSIC, EDITION_IDS, type EditionId } from '../../data/editions';
import { editionSchema, type Scenario } from '../../data/scenario';
import { draftFormat, recordsFormat, scenarioFormat } from '../../formats';
import { recordsIn } from '../../records/records';
import { TEACHES } from '../../words/campaign';
import { scenarioWords } from '../../words/scenarios';
import { EDITION_NAMES, RUNG_NAMES } from '../../words/setups';
import { EditionPicker } from '../start/EditionPicker';
import { ScenarioEditor } from './ScenarioEditor';
import styles from './scenarios.module.css';
import { ScenarioSummary } from './ScenarioSummary';
import { useScenarioDraft } from './useScenarioDraft';
import { SCENARIO_DIALOG } from './words';

export function ScenarioDialog({
  opensOn,
  onChoose,
  onRevise,
  onClose,
}: {
  opensOn: EditionId;
  onChoose: (scenario: Scenario) => void;
  onRevise: (old: Scenario, revised: Scenario) => void;
  onClose: () => void;
}) {
  const own = useItems(scenarioFormat) ?? [];
  const records = useSingleton(recordsFormat);
  const [edition, setEdition] = useLasting('edition of scenarios', editionSchema, opensOn);
  const [editing, setEditing] = useScenarioDraft();
  const [deleting, setDeleting] = useState<string>();
  // No button may begin a draft over one that is still loading.
  if (editing === undefined) return null;

  // An imported file opens in the editor, so nothing is replaced before the player has seen it.
  async function openFile() {
    const item = await importItem(scenarioFormat);
    if (item) setEditing({ scenario: item.data });
  }
  async function save(scenario: Scenario, thenPlay: boolean) {
    const { name } = scenario;
    if (!(await saveItem(scenarioFormat, { name, data: scenario }))) return;
    const oldName = editing?.savedAs;
    const old =
      own.find((item) => item.name === oldName)?.data ??
      Object.values(BUILT_IN[edition]).find((original) => scenarioWords(original).name === name);
    if (old) onRevise(old, scenario);
    if (oldName !== undefined && oldName !== name) await removeItem(scenarioFormat, oldName);
    toast(unlessUnsaved(SCENARIO_DIALOG.saved({ name })));
    setEditing(null);
    if (thenPlay) onChoose(scenario);
  }
  const playButton = (scenario: Scenario) => (
    <Button
      aria-label={SCENARIO_DIALOG.play({ name: scenarioWords(scenario).name })}
      onClick={() => onChoose(scenario)}
    >
      {COMMON.play()}
    </Button>
  );
  const starsIn = (under: EditionId, id: string) => recordsIn(records, under).bests[id]?.stars ?? 0;
  const stars = CAMPAIGN.map((id) => Math.max(...EDITION_IDS.map((under) => starsIn(under, id))));
  const next = CAMPAIGN[stars.indexOf(Math.min(...stars))];
  const isCampaign = edition !== CLASSIC;
  const stepOf = (id: Step) => (
    <>
      <span className={styles.stop} data-done={stars[CAMPAIGN.indexOf(id)] > 0}>
        {formatWhole(CAMPAIGN.indexOf(id) + 1)}
      </span>
      <p className={styles.teaches}>{SCENARIO_DIALOG.teaches({ lesson: TEACHES[id]() })}</p>
    </>
  );
  const builtIn = (ids: readonly string[]) => (
    <ul className={isCampaign ? styles.path : styles.list}>
      {ids.map((id) => {
        const scenario = BUILT_IN[edition][id];
        return (
          <li key={id} aria-current={isCampaign && id === next ? 'step' : undefined}>
            {isCampaign && stepOf(id as Step)}
            <ScenarioSummary scenario={scenario} badge={<Stars earned={starsIn(edition, id)} />} />
            {EDITION_IDS.map(
              (earlier) =>
                earlier < edition &&
                starsIn(earlier, id) > 0 && (
                  <Quiet key={earlier} className={styles.classicStars}>
                    <span>{SCENARIO_DIALOG.under({ edition: EDITION_NAMES[earlier]() })}</span>
                    <Space />
                    <Stars earned={starsIn(earlier, id)} size={14} />
                  </Quiet>
                ),
            )}
            <Row gap={2}>
              {playButton(scenario)}
              <IconButton
                icon={Pencil}
                label={SCENARIO_DIALOG.editCopy({ name: scenarioWords(scenario).name })}
                onClick={() =>
                  setEditing({ scenario: { ...scenario, ...scenarioWords(scenario) } })
                }
              />
            </Row>
          </li>
        );
      })}
    </ul>
  );
  const footer = (
    <>
      <Button icon={Upload} onClick={openFile}>
        {COMMON.import()}
      </Button>
      <Button
        icon={Plus}
        onClick={() =>
          setEditing({
            scenario: { ...draftFormat.initial.scenario, name: SCENARIO_DIALOG.myScenario() },
          })
        }
      >
        {SCENARIO_DIALOG.makeYourOwn()}
      </Button>
    </>
  );

  return (
    <>
      <Dialog title={SCENARIO_DIALOG.scenarios()} size="large" onClose={onClose} footer={footer}>
        <Stack>
          {own.length > 0 && (
            <ul className={styles.list}>
              {own.map(({ name, data }) => (
                <li key={`own ${name}`}>
                  <ScenarioSummary scenario={data} />
                  <Row gap={2}>
                    {playButton(data)}
                    <IconButton
                      icon={Pencil}
                      label={SCENARIO_DIALOG.edit({ name })}
                      onClick={() => setEditing({ scenario: data, savedAs: name })}
                    />
                    <IconButton
                      icon={Download}
                      label={SCENARIO_DIALOG.export({ name })}
                      onClick={() => exportItem(scenarioFormat, { name, data })}
                    />
                    <IconButton
                      icon={Link}
                      label={SCENARIO_DIALOG.copyLinkTo({ name })}
                      onClick={() => copyItemLink(scenarioFormat, { name, data })}
                    />
                    <IconButton
                      icon={Trash2}
                      label={SCENARIO_DIALOG.delete({ name })}
                      onClick={() => setDeleting(name)}
                    />
                  </Row>
                </li>
              ))}
            </ul>
          )}
          <EditionPicker value={edition} onChange={setEdition} />
          {isCampaign && (
            <p>{SCENARIO_DIALOG.campaign({ stars: sum(stars), most: 3 * CAMPAIGN.length })}</p>
          )}
          {edition === CLASSIC
            ? builtIn(Object.keys(BUILT_IN[CLASSIC]))
            : Object.entries(LADDER).map(([rung, ids]) => (
                <Fragment key={rung}>
                  <h3 className={styles.rung} data-rung={rung}>
                    {RUNG_NAMES[rung as keyof typeof LADDER]()}
                  </h3>
                  {builtIn(ids)}
                </Fragment>
              ))}
        </Stack>
        {deleting !== undefined && (
          <Confirm
            title={SCENARIO_DIALOG.deleteThisScenario()}
            action={COMMON.delete()}
            onConfirm={() => void removeItem(scenarioFormat, deleting)}
            onClose={() => setDeleting(undefined)}
          >
            {SCENARIO_DIALOG.willGoneDevice({ deleting })}
          </Confirm>
        )}
      </Dialog>
      {/* Beside the list and after it: inside, it would open first and so lie under the list. */}
      {editing && (
        <ScenarioEditor
          draft={editing.scenario}
          hasChanges={editing.hasChanges ?? false}
          onChange={(scenario) => setEditing({ ...editing, scenario, hasChanges: true })}
          takenNames={own.map(({ name }) => name).filter((name) => name !== editing.savedAs)}
          onSave={(scenario, thenPlay) => void save(scenario, thenPlay)}
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}
