import { FlaskConical, ScanSearch } from 'lucide-react';
import { memo } from 'react';
import { formatCount, formatShare } from '../../../../language/format';
import { classes } from '../../../../ui/classes';
import { Figure } from '../../../../ui/layout';
import { Meter } from '../../../../ui/Meter';
import { Rich, Space } from '../../../../ui/text';
import { COUNTRIES, WORLD_POPULATION } from '../../../../world/countries';
import { hasVariantToPlace } from '../../advice/suggestions';
import { editionOf } from '../../data/editions';
import { conditionsOf } from '../../rules/conditions/conditions';
import { totalsOf } from '../../rules/core/totals';
import { creatureOf } from '../../rules/creatures';
import { daysToCure } from '../../rules/cure/research';
import { worldAlarm } from '../../rules/director/alarm';
import { variantName } from '../../words/variants';
import { diseaseName } from '../../words/name';
import { creatureViewOf } from '../creatures';
import { AlarmMeter } from '../director/AlarmMeter';
import { useGame, useGlance, useWholeGlance } from '../hooks';
import { Portrait } from '../organism/Portrait';
import { RaceMeter } from '../situation/RaceMeter';
import type { TimedRace } from '../situation/useRace';
import styles from './bars.module.css';
import { BOTTOM_BAR } from './words';

interface Props {
  isEvolving: boolean;
  race: TimedRace | undefined;
  onEvolve: () => void;
  onOpen: (panel: 'countries' | 'cure') => void;
}

export function BottomBar({ isEvolving, race, onEvolve, onOpen }: Props) {
  const isRacing = useGame((state) => Boolean(editionOf(state).race && state.cure.start));
  return (
    <div
      className={classes(styles.bottom, isEvolving && styles.underTree)}
      // The bar appears where Begin was, under the second tap of a pair.
      onClickCapture={(click) => click.detail > 1 && click.stopPropagation()}
    >
      <EvolveButton isEvolving={isEvolving} onClick={onEvolve} />
      <Totals onOpen={onOpen} />
      {isRacing ? <RaceMeter race={race} onOpen={onOpen} /> : <CureMeter onOpen={onOpen} />}
    </div>
  );
}

function EvolveButton({ isEvolving, onClick }: { isEvolving: boolean; onClick: () => void }) {
  const dna = useGame(({ disease }) => disease.dna);
  const name = useGame(({ disease }) => diseaseName(disease.name));
  const isOver = useGame(({ world }) => world.ending !== null);
  const newVariant = useGame(
    (state) => hasVariantToPlace(state) && variantName(state.variants.lineage.length - 1),
  );
  const pathogen = useGame(({ disease }) => disease.pathogen);
  const owned = useGame(({ mutations }) => mutations.owned);
  return (
    <button className={styles.evolve} onClick={onClick}>
      <Portrait pathogen={pathogen} owned={owned} />
      <strong key={dna}>{BOTTOM_BAR.dna({ dna: formatCount(dna) })}</strong>
      <Space />
      <span>
        {isEvolving ? (
          newVariant ? (
            BOTTOM_BAR.place({ newVariant })
          ) : (
            BOTTOM_BAR.backMap()
          )
        ) : isOver ? (
          BOTTOM_BAR.seeTheResult()
        ) : (
          <Rich message={BOTTOM_BAR.evolve} values={{ name }} />
        )}
      </span>
    </button>
  );
}

const Totals = memo(function Totals({ onOpen }: Pick<Props, 'onOpen'>) {
  const world = useGlance((state) => state.world);
  const view = useGame(creatureViewOf);
  const own = useGlance((state) => creatureOf(state)?.people(state));
  const { healthy, infected, dead } = totalsOf(world);
  const share = (people: number) => formatShare(people / WORLD_POPULATION);
  const upTo = (people: number) => ({ scale: `${(people / WORLD_POPULATION).toFixed(3)} 1` });
  return (
    <button className={classes(styles.gauge, styles.totals)} onClick={() => onOpen('countries')}>
      <Figure label={BOTTOM_BAR.healthy()} value={formatCount(healthy)} note={share(healthy)} />
      <Figure
        label={BOTTOM_BAR.infected()}
        value={formatCount(infected)}
        note={share(infected)}
        colour="var(--disease-text)"
      />
      <Figure label={BOTTOM_BAR.dead()} value={formatCount(dead)} note={share(dead)} />
      {view && own ? (
        <Figure
          label={view.people()}
          value={formatCount(own)}
          note={share(own)}
          colour={view.colour}
        />
      ) : (
        <Figure
          label={BOTTOM_BAR.countries()}
          value={world.arrivals.length}
          note={BOTTOM_BAR.of({ count: COUNTRIES.length })}
        />
      )}
      <span className={styles.humanity}>
        <span style={upTo(healthy + infected)} />
        <span style={upTo(healthy)} />
      </span>
    </button>
  );
});

const CureMeter = memo(function CureMeter({ onOpen }: Pick<Props, 'onOpen'>) {
  const state = useWholeGlance();
  if (state.director.id && !state.cure.start)
    return (
      <button className={styles.gauge} onClick={() => onOpen('cure')}>
        <AlarmMeter alarm={worldAlarm(state)} />
      </button>
    );
  const { start, progress, suspicion } = state.cure;
  const value = start ? progress : suspicion;
  const colour = start ? 'var(--cure)' : 'var(--quiet)';
  const Icon = start ? FlaskConical : ScanSearch;
  const label = !start
    ? BOTTOM_BAR.noCureYet()
    : state.world.ending
      ? BOTTOM_BAR.cure()
      : BOTTOM_BAR.cureAboutCount({
          count: daysToCure(conditionsOf(state), progress),
          shown: formatCount(daysToCure(conditionsOf(state), progress)),
        });
  return (
    <button className={classes(styles.gauge, styles.cure)} onClick={() => onOpen('cure')}>
      <Figure
        label={label}
        colour={colour}
        value={
          <>
            <Icon size={20} aria-hidden />
            <Space />
            <span>{formatShare(value / 100, 0)}</span>
          </>
        }
      />
      <Meter
        label={start ? BOTTOM_BAR.cure() : BOTTOM_BAR.suspicion()}
        value={Math.floor(value)}
        max={100}
        colour={colour}
      />
    </button>
  );
});
