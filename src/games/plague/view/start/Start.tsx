import { Biohazard, ChevronDown, ChevronUp, ScrollText, Trophy, X } from 'lucide-react';
import { lazy, startTransition, Suspense, useEffect, useState } from 'react';
import * as v from 'valibot';
import { hashOf } from '../../../../engine/hash';
import { COUNTRY_WORDS, countryInText } from '../../../../language/countries';
import { formatCount, seriesOf } from '../../../../language/format';
import { GAME_WORDS } from '../../../../language/games';
import { seedInRoute, takeFromRoute, takeSeedFromRoute } from '../../../../platform/route';
import { freshSeed } from '../../../../platform/seed';
import { useSingleton } from '../../../../saves/useStored';
import { GameMenu } from '../../../../shell/GameMenu';
import { useSession } from '../../../../shell/session';
import { BackToGame, BarButton } from '../../../../ui/BarButton';
import { Button, IconButton } from '../../../../ui/Button';
import { Segmented, Switch, TextField } from '../../../../ui/fields';
import { BarTitle, Caption, Card, Quiet, Screen, Stack } from '../../../../ui/layout';
import { later } from '../../../../ui/later';
import { toast } from '../../../../ui/toast';
import { useLasting, useLastingChoice, useLastingFlag } from '../../../../ui/useLasting';
import { useMedia } from '../../../../ui/useMedia';
import { COUNTRIES, indexOfCountry, type Country } from '../../../../world/countries';
import { BUILT_IN } from '../../data/builtInScenarios';
import { CAMPAIGN } from '../../data/campaign';
import { DIFFICULTY_IDS } from '../../data/difficulties';
import { CLASSIC, EDITIONS, NEWEST } from '../../data/editions';
import { PATHOGEN_IDS } from '../../data/pathogens';
import { SCENARIO_LIMITS, scenarioSchema, type Scenario } from '../../data/scenario';
import { optionsFormat, recordsFormat } from '../../formats';
import { unlocksOf } from '../../records/unlocks';
import { DEFAULT_NAME, editionIdOf, type Setup } from '../../rules/core/setup';
import { DIFFICULTY_WORDS, difficultyText } from '../../words/setups';
import { diseaseName, storedName } from '../../words/name';
import { countryIndexSchema } from '../countryIndex';

import { Portrait } from '../organism/Portrait';
import { ScenarioSummary } from '../scenarios/ScenarioSummary';
import { GameScreen } from '../screens';
import { characterOf } from '../terms';
import { AdaptationPicker } from './AdaptationPicker';
import { DealtWorld } from './DealtWorld';
import { OriginPicker } from './OriginPicker';
import { PathogenPicker } from './PathogenPicker';
import styles from './Start.module.css';
import { START } from './words';

/** The countries' shapes are a fifth of the download, and the form can be filled in without them. */
const StartMap = later(async () => (await import('./StartMap')).StartMap, <div />);
const ScenarioDialog = lazy(async () => ({
  default: (await import('../scenarios/ScenarioDialog')).ScenarioDialog,
}));
const RecordsDialog = lazy(async () => ({
  default: (await import('./RecordsDialog')).RecordsDialog,
}));

const DIFFICULTY_OPTIONS = DIFFICULTY_IDS.map((id) => ({
  value: id,
  label: DIFFICULTY_WORDS[id].name,
}));

/** The step of the campaign that Home's goal asks for. */
function stepInRoute() {
  const wanted = takeFromRoute('scenario');
  const step = CAMPAIGN.find((id) => id === wanted);
  return step && BUILT_IN[NEWEST][step];
}

export function Start() {
  const { start, resume, proposed, like } = useSession();
  const last = like as Setup | undefined;
  const isCramped = useMedia('(max-width: 600px), (max-height: 520px)');
  const [sought, setSought] = useState<{ country: number }>();
  const [name, setName] = useLasting('name', v.string(), () => last?.name ?? DEFAULT_NAME);
  const [chosenPathogen, setPathogen] = useLasting(
    'pathogen',
    v.picklist(PATHOGEN_IDS),
    last?.pathogen ?? 'bacteria',
  );
  const isNewcomer = useSingleton(optionsFormat)?.guide ?? true;
  const [showsMore, setShowsMore] = useLastingFlag('more');
  const showsChoices = showsMore || !isNewcomer;
  const [chosenDifficulty, setDifficulty] = useLastingChoice('difficulty', DIFFICULTY_IDS);
  const difficulty = chosenDifficulty ?? last?.difficulty ?? (isNewcomer ? 'casual' : 'normal');
  const [isClassic, setClassic] = useLastingFlag('classic', last && editionIdOf(last) === CLASSIC);
  const [chosenAdaptation, setAdaptation] = useLasting(
    'adaptation',
    v.optional(v.string()),
    last?.adaptation,
  );
  const [freshWorld, setFreshWorld] = useLasting('world', v.string(), freshSeed);
  const [chosen, setChosen] = useLasting(
    'origin',
    v.optional(countryIndexSchema),
    last?.origin ? indexOfCountry(last.origin) : undefined,
  );
  const [scenario, setScenario] = useLasting(
    'scenario',
    v.optional(scenarioSchema),
    () => ((proposed ?? last) as { scenario?: Scenario } | undefined)?.scenario ?? stepInRoute(),
  );
  const [dialog, setDialog] = useLastingChoice('start dialog', ['scenarios', 'records']);
  // As a transition, a dialog shows as soon as it has loaded. A fallback would hold it back.
  const open = (which: typeof dialog) => startTransition(() => setDialog(which));
  const close = () => setDialog(undefined);
  const edition = scenario ? (scenario.edition ?? CLASSIC) : isClassic ? CLASSIC : NEWEST;
  const pathogen = chosenPathogen in EDITIONS[edition].pathogens ? chosenPathogen : 'bacteria';
  const hasDirector = EDITIONS[edition].director !== undefined;
  const { earned, locked } = unlocksOf(useSingleton(recordsFormat));
  const adaptation = earned.find((id) => id === chosenAdaptation);
  const seed = seedInRoute() ?? freshWorld;
  const origin = scenario?.origin ? indexOfCountry(scenario.origin) : chosen;

  useEffect(() => {
    const fetchScreen = () => void GameScreen.preload().catch(() => {});
    const listening = new AbortController();
    for (const gesture of ['pointerdown', 'keydown'])
      addEventListener(gesture, fetchScreen, { once: true, signal: listening.signal });
    return () => listening.abort();
  }, []);

  function choose(country: number | undefined) {
    setChosen(country);
    if (country !== undefined) setSought({ country });
  }

  function tap(country: number | undefined) {
    if (country === undefined) return;
    if (scenario?.origin) toast(START.scenarioOwnStart());
    else setChosen(country);
  }
  const begin = () =>
    start(
      {
        edition,
        name: storedName(name),
        pathogen,
        difficulty,
        ...(hasDirector && { adaptation, locked }),
        scenario,
        origin: origin === undefined ? undefined : COUNTRIES[origin].id,
      },
      takeSeedFromRoute() ?? seed,
    );
  function dealAgain() {
    takeSeedFromRoute();
    setFreshWorld(freshSeed());
  }

  const dealt = (showsChoices || scenario) && (
    <DealtWorld
      edition={EDITIONS[edition]}
      scenario={scenario}
      seed={seed}
      onDealAgain={dealAgain}
    />
  );
  const bar = (
    <>
      <GameMenu />
      <BarTitle>{START.newPlague()}</BarTitle>
      <BackToGame resume={resume} />
      <BarButton icon={ScrollText} label={START.scenarios()} onClick={() => open('scenarios')} />
      <BarButton icon={Trophy} label={START.records()} onClick={() => open('records')} />
    </>
  );
  return (
    <Screen title={GAME_WORDS.plague.title()} bar={bar} className={styles.start}>
      <StartMap origin={origin} sought={sought} onTap={tap}>
        {!isCramped && dealt}
        <OriginCard
          facts={origin === undefined ? undefined : EDITIONS[edition].countries[origin]}
        />
      </StartMap>
      <div className={styles.panel}>
        <div className={styles.form}>
          <div className={styles.identity}>
            <Portrait pathogen={scenario?.pathogen ?? pathogen} owned={scenario?.traits ?? []} />
            <TextField
              label={START.nameYourDisease()}
              value={diseaseName(name)}
              maxLength={SCENARIO_LIMITS.name}
              onChange={setName}
            />
          </div>
          {isCramped && dealt}
          {!scenario?.origin && <OriginPicker onChoose={choose} />}
          {scenario ? (
            <Card className={styles.scenario}>
              <ScenarioSummary scenario={scenario} />
              <IconButton
                icon={X}
                label={START.leaveThisScenario()}
                onClick={() => setScenario(undefined)}
              />
            </Card>
          ) : (
            showsChoices && (
              <>
                <PathogenPicker
                  edition={EDITIONS[edition]}
                  value={pathogen}
                  onChange={setPathogen}
                />
                <Stack gap={5}>
                  <Caption>{START.difficulty()}</Caption>
                  <Segmented
                    label={START.difficulty()}
                    options={DIFFICULTY_OPTIONS}
                    value={difficulty}
                    onChange={setDifficulty}
                  />
                  <Quiet>{difficultyText(EDITIONS[edition], difficulty)}</Quiet>
                </Stack>
              </>
            )
          )}
          <Button
            kind="quiet"
            icon={showsMore ? ChevronUp : ChevronDown}
            aria-expanded={showsMore}
            className={styles.more}
            onClick={() => setShowsMore(!showsMore)}
          >
            {START.more()}
          </Button>
          {showsMore && hasDirector && (
            <AdaptationPicker earned={earned} value={adaptation} onChange={setAdaptation} />
          )}
          {showsMore && !scenario && (
            <Switch label={START.classicRulesWithout()} checked={isClassic} onChange={setClassic} />
          )}
        </div>
        <Button kind="primary" icon={Biohazard} className={styles.begin} onClick={begin}>
          {origin === undefined
            ? START.beginAnywhere()
            : START.beginIn({ place: countryInText(origin) })}
        </Button>
      </div>
      <Suspense>
        {dialog === 'scenarios' && (
          <ScenarioDialog
            opensOn={edition === CLASSIC ? CLASSIC : NEWEST}
            onChoose={(picked) => {
              setScenario(picked);
              close();
            }}
            onRevise={(old, revised) =>
              scenario && hashOf(old) === hashOf(scenario) && setScenario(revised)
            }
            onClose={close}
          />
        )}
        {dialog === 'records' && <RecordsDialog opensOn={edition} onClose={close} />}
      </Suspense>
    </Screen>
  );
}

function OriginCard({ facts }: { facts: Country | undefined }) {
  const gates = facts && [
    facts.airport && START.airport(),
    facts.port && START.port(),
    facts.borders.length > 0 && START.landBorders(),
  ];
  return (
    <Card role="status" className={styles.originCard}>
      <h2>{facts ? COUNTRY_WORDS[facts.id].name() : START.whereDoesBegin()}</h2>
      <Quiet>
        {facts
          ? START.people({
              character: characterOf(facts),
              population: formatCount(facts.population),
            })
          : START.tapCountryBusy()}
      </Quiet>
      {gates && <Quiet>{START.waysOut({ series: seriesOf(gates) })}</Quiet>}
    </Card>
  );
}
