import { Tent } from 'lucide-react';
import { countryInText } from '../../../../language/countries';
import { dotted } from '../../../../language/format';
import { Button } from '../../../../ui/Button';
import { Space } from '../../../../ui/text';
import { useKeys } from '../../../../ui/useKeys';
import { COUNTRY_IDS } from '../../../../world/countries';
import type { Known } from '../../rules/known';
import { isBusy, sentTo } from '../../rules/teams';
import { pendingClues } from '../duel/clues';
import { useSend } from '../hooks';
import styles from './orders.module.css';
import { TEAM_BUTTON } from './words';

/** More than any country reports. */
const HEAVY = 1e12;

/** Sends a team that is at the base, or else the free one that stands on no clue and the fewest cases. */
export function TeamButton({ known, country }: { known: Known; country: number }) {
  const { agency, reports, day } = known;
  const send = useSend();
  const posted = agency.teams.find(({ to }) => to === country);
  const isOnClue = (at: number) => pendingClues(known).some((clue) => clue.country === at);
  const needs = agency.teams.map((it) =>
    isBusy(it, day)
      ? Infinity
      : it.to === null
        ? -1
        : reports.rate[it.to] + (isOnClue(it.to) ? HEAVY : 0),
  );
  const index = posted ? agency.teams.indexOf(posted) : needs.indexOf(Math.min(...needs));
  const go = () => send({ type: 'send', team: index, to: COUNTRY_IDS[country] });
  useKeys({ KeyS: go });
  if (index < 0) return null;

  const team = agency.teams[index];
  const place = countryInText(country);
  const days = sentTo(known, team, country).arrives - day;
  const isOffered = !posted && !isBusy(team, day);
  const label = posted
    ? days > 0
      ? TEAM_BUTTON.arrives({ place, days })
      : TEAM_BUTTON.there({ place })
    : isOffered
      ? TEAM_BUTTON.send({ place })
      : TEAM_BUTTON.allBusy();
  return (
    <div className={styles.footer}>
      <Button icon={Tent} aria-disabled={!isOffered} onClick={go}>
        <span>
          <span>{label}</span>
          <Space />
          {isOffered && (
            <small>
              {dotted(
                TEAM_BUTTON.days({ days }),
                team.to === null
                  ? TEAM_BUTTON.does()
                  : TEAM_BUTTON.leaves({ place: countryInText(team.to) }),
              )}
            </small>
          )}
        </span>
      </Button>
    </div>
  );
}
