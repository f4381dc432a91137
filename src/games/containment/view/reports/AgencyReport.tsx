import { countryInText, countryName } from '../../../../language/countries';
import { dotted } from '../../../../language/format';
import { Caption, Quiet } from '../../../../ui/layout';
import { Entry, Space } from '../../../../ui/text';
import { termsOf } from '../../data/editions';
import { SKILLS } from '../../data/story';
import type { Known } from '../../rules/known';
import type { Team } from '../../rules/state';
import { isBusy } from '../../rules/teams';
import { CAPABILITY_WORDS, SKILL_NAMES, teamName, TEMPER_WORDS } from '../../words/story';
import styles from './reports.module.css';
import { AGENCY } from './words';

function doingOf(team: Team, day: number): string {
  if (team.to === null) return AGENCY.atBase();
  const place = countryInText(team.to);
  if (isBusy(team, day)) return AGENCY.busy({ place, days: team.busyUntil - day });
  return team.arrives > day ? AGENCY.travelling({ place }) : AGENCY.posted({ place });
}

function Line(props: { name: string; text: string; onClick?: () => void }) {
  const { name, text, onClick } = props;
  return (
    <button type="button" className={styles.line} disabled={!onClick} onClick={onClick}>
      <b>{name}</b>
      <Space />
      <small>{text}</small>
    </button>
  );
}

export function AgencyReport({
  known,
  onChoose,
}: {
  known: Known;
  onChoose(country: number): void;
}) {
  const { day, agency } = known;
  const { teams, governments, capabilities, influence } = agency;
  return (
    <>
      <div>
        {teams.map(({ to, met }, index) => (
          <Line
            key={index}
            name={AGENCY.team({ name: teamName(index) })}
            text={dotted(
              doingOf(teams[index], day),
              ...SKILLS.map(
                (skill) =>
                  met[skill] > 0 &&
                  AGENCY.practice({ skill: SKILL_NAMES[skill](), count: met[skill] }),
              ),
            )}
            onClick={to === null ? undefined : () => onChoose(to)}
          />
        ))}
      </div>
      <Quiet>{termsOf(agency).hasStory ? AGENCY.teamsLearn() : AGENCY.teamsDo()}</Quiet>
      {(governments.length > 0 || capabilities.length > 0) && (
        <>
          <Caption>{AGENCY.influence({ influence })}</Caption>
          <Quiet>{AGENCY.influenceDoes()}</Quiet>
          <div>
            {governments.map(({ country, temper, yieldsUntil }) => (
              <Line
                key={country}
                name={countryName(country)}
                text={dotted(
                  TEMPER_WORDS[temper].name(),
                  yieldsUntil !== null && AGENCY.givingWay(),
                )}
                onClick={() => onChoose(country)}
              />
            ))}
          </div>
        </>
      )}
      {capabilities.map((id) => (
        <p key={id}>
          <Entry name={CAPABILITY_WORDS[id].name()} text={CAPABILITY_WORDS[id].line()} />
        </p>
      ))}
    </>
  );
}
