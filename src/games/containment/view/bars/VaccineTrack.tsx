import { clamp } from '../../../../engine/numbers';
import { formatShare } from '../../../../language/format';
import { STAGES, VACCINE } from '../../data/balance';
import type { World } from '../../rules/model/scene';
import { protectedShare, stageOf } from '../../rules/model/vaccine';
import { daysToDoses, outlookOf } from '../../rules/outlook';
import type { Agency } from '../../rules/state';
import { STAGE_NAMES } from '../../words/names';
import styles from './bars.module.css';
import { VACCINE_TRACK } from './words';

export function vaccineStatus(known: World): string {
  const { agency } = known;
  const days = daysToDoses(known);
  if (days === null) return VACCINE_TRACK.notFunded();
  return stageOf(agency) < STAGES.length - 1
    ? VACCINE_TRACK[outlookOf(known).fundedDays < days ? 'shortOfFunds' : 'dosesAboutDays']({
        days,
      })
    : VACCINE_TRACK.protectedOf({
        protectedShare: formatShare(Math.floor(100 * protectedShare(agency)) / 100, 0),
        goal: formatShare(VACCINE.goal, 0),
      });
}

export function VaccineTrack({ agency }: { agency: Agency }) {
  const doneOf = (stage: number) => {
    const [from = 0, to] = [VACCINE.stageEnds[stage - 1], VACCINE.stageEnds.at(stage)];
    return to ? (agency.vaccine.work - from) / (to - from) : protectedShare(agency) / VACCINE.goal;
  };
  return (
    <span className={styles.track} aria-hidden>
      {STAGES.map((stage, index) => (
        <span key={stage}>
          <Gauge share={doneOf(index)} colour="var(--cure)" />
          <small>{STAGE_NAMES[stage]()}</small>
        </span>
      ))}
    </span>
  );
}

/** A picture of a figure that is written beside it. */
export const Gauge = ({ share, colour }: { share: number; colour: string }) => (
  <span className={styles.gauge}>
    <span style={{ width: `${Math.round(100 * clamp(share, 0, 1))}%`, background: colour }} />
  </span>
);
