import { Dna, FlaskConical, Play, Swords } from 'lucide-react';
import * as v from 'valibot';
import { paragraphOf, roughly } from '../../../../language/format';
import { GAME_WORDS } from '../../../../language/games';
import { goTo, takeFromRoute } from '../../../../platform/route';
import { useSingleton } from '../../../../saves/useStored';
import { GameMenu } from '../../../../shell/GameMenu';
import { useSession } from '../../../../shell/session';
import { BackToGame } from '../../../../ui/BarButton';
import { Button } from '../../../../ui/Button';
import { Segmented, Select } from '../../../../ui/fields';
import { BarTitle, Card, Quiet, Screen } from '../../../../ui/layout';
import { Lights } from '../../../../ui/map/Lights';
import { WorldMap } from '../../../../ui/map/WorldMap';
import { Space } from '../../../../ui/text';
import { useLasting } from '../../../../ui/useLasting';
import { COMMON } from '../../../../ui/words';
import { COUNTRIES } from '../../../../world/countries';
import { DIFFICULTY_IDS } from '../../data/balance';
import { termsOf } from '../../data/editions';
import { REAL_DISEASE_IDS, REAL_DISEASES, type RealDisease } from '../../data/diseases';
import { optionsFormat, recordsFormat } from '../../formats';
import { bestFor } from '../../rules/records';
import { forNewGame, type Setup } from '../../rules/setup';
import { DISEASE_WORDS, figureText, NOT_A_FORECAST } from '../../words/diseases';
import { DIFFICULTY_NAMES } from '../../words/names';
import { NewDuel } from '../duel/NewDuel';
import map from '../map/map.module.css';
import { Designer } from './Designer';
import { KeptDesigns } from './KeptDesigns';
import styles from './start.module.css';
import { START } from './words';

const LEVELS = DIFFICULTY_IDS.map((value) => ({ value, label: DIFFICULTY_NAMES[value] }));
const DISEASES = [
  { value: 'unknown' as const, label: START.somethingNew },
  ...REAL_DISEASE_IDS.map((value) => ({ value, label: DISEASE_WORDS[value].name })),
];
const NO_COLOURS: string[] = [];
const NO_SHARES = COUNTRIES.map(() => []);

function Sources({ disease }: { disease: RealDisease }) {
  const { r0, fatality } = REAL_DISEASES[disease];
  return (
    <Quiet>
      <b>
        {paragraphOf(
          START.rKills({ r0, figure: figureText('fatality', fatality) }),
          NOT_A_FORECAST(),
        )}
      </b>
      <Space />
      <span>{paragraphOf(DISEASE_WORDS[disease].sources(), START.otherFiguresGames())}</span>
    </Quiet>
  );
}

export function Start() {
  const { start, resume, like } = useSession();
  const last = like as Setup | undefined;
  const made = last &&
    (last.design || last.plague) && { name: last.name, design: last.design, plague: last.plague };
  const isNewcomer = useSingleton(optionsFormat)?.guide ?? true;
  const records = useSingleton(recordsFormat);
  const [chosen, setChosen] = useLasting(
    'difficulty',
    v.optional(v.picklist(DIFFICULTY_IDS)),
    () => {
      const wanted = takeFromRoute('difficulty');
      return DIFFICULTY_IDS.find((id) => id === wanted) ?? last?.difficulty;
    },
  );
  const [disease, setDisease] = useLasting(
    'disease',
    v.picklist(['unknown', 'same', ...REAL_DISEASE_IDS]),
    typeof last?.disease === 'string' ? last.disease : made ? 'same' : 'unknown',
  );
  const [open, setOpen] = useLasting(
    'tool',
    v.optional(v.picklist(['designer', 'duel'])),
    undefined,
  );
  const close = () => setOpen(undefined);
  const difficulty = chosen ?? (isNewcomer ? 'easy' : 'normal');
  const setup = forNewGame({
    difficulty,
    ...(disease === 'same' ? made : disease !== 'unknown' && { disease }),
  });
  const { teams, deaths } = termsOf(setup).difficulties[difficulty];
  const best = bestFor(records, setup);

  const bar = (
    <>
      <GameMenu />
      <BarTitle>{GAME_WORDS.containment.title()}</BarTitle>
      <BackToGame resume={resume} />
    </>
  );
  return (
    <Screen title={GAME_WORDS.containment.title()} bar={bar} className={styles.start}>
      <div className={styles.backdrop} inert>
        <WorldMap label={START.worldNight()} className={map.night}>
          <Lights colours={NO_COLOURS} shares={NO_SHARES} />
        </WorldMap>
      </div>
      <Card aria-label={COMMON.newGame()} className={styles.card}>
        <h2>{START.alreadySpreading()}</h2>
        <p>{START.runWorldsHealth()}</p>
        <Segmented
          label={START.difficulty()}
          options={LEVELS}
          value={difficulty}
          onChange={setChosen}
        />
        <Quiet>
          {paragraphOf(
            START.fieldTeamsLose({ teams, count: roughly(deaths) }),
            best !== undefined && START.bestPoints({ best }),
          )}
        </Quiet>
        <Select
          label={START.disease()}
          options={made ? [{ value: 'same' as const, label: made.name }, ...DISEASES] : DISEASES}
          value={disease}
          onChange={setDisease}
        />
        {disease !== 'unknown' && disease !== 'same' && <Sources disease={disease} />}
        <Button kind="primary" icon={Play} className={styles.begin} onClick={() => start(setup)}>
          {START.begin()}
        </Button>
        <Button icon={Swords} onClick={() => setOpen('duel')}>
          {START.duel()}
        </Button>
        <div className={styles.pair}>
          <Button icon={FlaskConical} onClick={() => goTo('/lab')}>
            {START.lab()}
          </Button>
          <Button icon={Dna} onClick={() => setOpen('designer')}>
            {START.designADisease()}
          </Button>
        </div>
        <KeptDesigns difficulty={difficulty} />
      </Card>

      {open === 'duel' && <NewDuel onClose={close} />}
      {open === 'designer' && <Designer difficulty={difficulty} onClose={close} />}
    </Screen>
  );
}
