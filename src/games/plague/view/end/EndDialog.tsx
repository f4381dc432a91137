import { Dna, Trophy } from 'lucide-react';
import type { Mark } from '../../../../engine/rules';
import { marksOf } from '../../../../engine/run';
import {
  formatCount,
  formatFactor,
  formatShare,
  formatWhole,
  listOf,
} from '../../../../language/format';
import { useSingleton } from '../../../../saves/useStored';
import { SameOrNewWorld } from '../../../../shell/EndActions';
import { Lessons } from '../../../../shell/lessons/Lessons';
import { Dialog } from '../../../../ui/Dialog';
import { Caption, Fact, Figure, Quiet, Row, Stack } from '../../../../ui/layout';
import { Stars } from '../../../../ui/Stars';
import { Rich, Space } from '../../../../ui/text';
import { COMMON } from '../../../../ui/words';
import { COUNTRIES } from '../../../../world/countries';
import { editionOf } from '../../data/editions';
import { recordsFormat } from '../../formats';
import { achievementsOf, recordKey, recordsIn } from '../../records/records';
import { adaptationEarnedBy } from '../../records/unlocks';
import { rules } from '../../rules';
import type { State } from '../../rules/core/state';
import { totalsOf } from '../../rules/core/totals';
import { creatureOf } from '../../rules/creatures';
import { scoreOf, starsOf } from '../../rules/ending/score';
import { ACHIEVEMENT_WORDS } from '../../words/achievements';
import { ADAPTATION_WORDS } from '../../words/adaptations';
import { DIFFICULTY_WORDS } from '../../words/setups';
import { titleOf, verdictOn } from '../../words/verdict';
import { diseaseName } from '../../words/name';
import { creatureViewOf } from '../creatures';
import { useRun } from '../hooks';
import { RaceChart } from '../panels/Charts';
import styles from './EndDialog.module.css';
import { StopIt } from './StopIt';
import { END_DIALOG, PART_NAMES } from './words';

const MARKS_IN_TEXT = {
  cheated: END_DIALOG.cheated,
  hinted: END_DIALOG.hinted,
  rewound: END_DIALOG.rewound,
  imported: END_DIALOG.imported,
};

/** Why a run earns less than its player may expect. */
function caveatOn({ world }: State, marks: Mark[], key: string | undefined) {
  if (marks.length > 0)
    return END_DIALOG.runMarkedSets({ list: listOf(marks.map((mark) => MARKS_IN_TEXT[mark]())) });
  if (!key) return END_DIALOG.onlyStandardGame();
  if (world.scenario && world.ending === 'goal') return END_DIALOG.scenarioWonStars();
}

export function EndDialog({ isUnasked, onClose }: { isUnasked: boolean; onClose: () => void }) {
  const run = useRun((whole) => whole);

  const records = useSingleton(recordsFormat);

  const { state, setup } = run;
  const { world } = state;
  if (!world.ending) return null;

  const { healthy, infected, dead, deadShare } = totalsOf(world);
  const { parts, points, par, grade, total } = scoreOf(state);
  const marks = marksOf(rules, run);
  const key = marks.length === 0 ? recordKey(setup) : undefined;
  const caveat = caveatOn(state, marks, key);
  const best = key && recordsIn(records, world.edition).bests[key]?.score;
  const difficulty = editionOf(state).difficulties[world.difficulty];
  const [plague, view] = [creatureOf(state), creatureViewOf(state)];
  const ruled = plague?.ruledShare?.(state);
  const achievements = key ? achievementsOf(state) : [];
  const unlocked = achievements
    .flatMap(({ id }) => adaptationEarnedBy(id) ?? [])
    .filter((id) => setup.locked?.includes(id));

  return (
    <Dialog
      title={titleOf(state, world.ending)}
      size="large"
      isUnasked={isUnasked}
      onClose={onClose}
      footer={<SameOrNewWorld />}
    >
      <div className={styles.end}>
        <Stack gap={16}>
          <p className={styles.verdict}>
            <strong>{COMMON.sentence({ headline: diseaseName(state.disease.name) })}</strong>
            <Space />
            <span>{verdictOn(state, world.ending)}</span>
          </p>
          <div className={styles.figures}>
            <Figure label={END_DIALOG.days()} value={formatWhole(world.day)} />
            <Figure
              label={END_DIALOG.dead()}
              value={formatCount(dead)}
              note={formatShare(deadShare)}
              colour="var(--disease-text)"
            />
            <Figure label={END_DIALOG.alive()} value={formatCount(healthy + infected)} />
            {plague && view && (
              <Figure
                label={view.people()}
                value={ruled === undefined ? formatCount(plague.people(state)) : formatShare(ruled)}
                colour={view.colour}
              />
            )}
            <Figure
              label={END_DIALOG.countries()}
              value={world.arrivals.length}
              note={END_DIALOG.of({ count: COUNTRIES.length })}
            />
            <Figure
              label={END_DIALOG.cure()}
              value={formatShare(state.cure.progress / 100, 0)}
              colour="var(--cure)"
            />
            {plague && view && (
              <Figure
                label={view.opponent()}
                value={formatShare(plague.opposition(state), 0)}
                colour="var(--cure)"
              />
            )}
          </div>
          <Lessons run={run} />
          <StopIt state={state} />
          <RaceChart state={state} />
          {unlocked.length > 0 && (
            <p className={styles.unlocked}>
              <Dna size={20} aria-hidden />
              <span>
                <Rich
                  message={END_DIALOG.unlocked}
                  values={{
                    count: unlocked.length,
                    names: listOf(unlocked.map((id) => ADAPTATION_WORDS[id].name())),
                  }}
                />
              </span>
            </p>
          )}
          {achievements.length > 0 && (
            <Row>
              {achievements.map(({ id }) => (
                <span key={id} className={styles.badge}>
                  <Trophy size={14} aria-label={END_DIALOG.achievement()} />
                  <Space />
                  <span>{ACHIEVEMENT_WORDS[id].name()}</span>
                </span>
              ))}
            </Row>
          )}
        </Stack>
        <div className={styles.score}>
          <div className={styles.headline}>
            <span
              role="img"
              aria-label={END_DIALOG.grade({ grade })}
              className={styles.grade}
              data-won={world.ending === 'goal'}
            >
              {grade}
            </span>
            <Figure label={END_DIALOG.score()} value={formatWhole(total)} />
            {world.scenario && marks.length === 0 && <Stars earned={starsOf(state)} />}
          </div>
          {Object.entries(parts).map(([part, points]) => (
            <Fact
              key={part}
              label={PART_NAMES[part as keyof typeof parts]()}
              value={formatWhole(points)}
            />
          ))}
          <Fact
            label={DIFFICULTY_WORDS[world.difficulty].name()}
            value={formatFactor(difficulty.score)}
          />
          {par && <Quiet>{END_DIALOG.gradedPointsAgainst({ points, par })}</Quiet>}
          {caveat && <Quiet>{caveat}</Quiet>}
          {typeof best === 'number' && (
            <Caption>
              {total >= best ? END_DIALOG.aPersonalBest() : END_DIALOG.yourBestIs({ best })}
            </Caption>
          )}
        </div>
      </div>
    </Dialog>
  );
}
