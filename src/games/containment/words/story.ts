import { countryAtStart } from '../../../language/countries';
import { formatShare } from '../../../language/format';
import { messages } from '../../../language/messages';
import { GOVERNMENTS, STORY, type Milestone } from '../data/story';
import type { Government } from '../rules/state';

export const ACT_NAMES = messages('containment.acts', {
  contain: 'Find and contain',
  hold: 'Hold on',
  race: 'The race',
});

export const MILESTONE_WORDS = messages('containment.milestones', {
  hold: {
    title: 'Hold on',
    line: 'It was not stopped at its source. A vaccine is months away, so make your trust last. Governments have begun to have opinions.',
  },
  variant: {
    title: 'A variant',
    line: 'It spreads faster, and gets round some immunity. Within a month, what held it before will not.',
  },
  winter: {
    title: 'A hard winter',
    line: 'In {days, number} days the north moves indoors. It will spread {share} faster there for {weeks, number} weeks.',
  },
  race: {
    title: 'The race',
    line: 'The first doses are ready, and there are far too few. Everything now is about time.',
  },
});

export function milestoneLine(milestone: Milestone): string {
  if (milestone !== 'winter') return MILESTONE_WORDS[milestone].line();
  const { warningDays, days, spread } = STORY.winter;
  return MILESTONE_WORDS.winter.line({
    days: warningDays,
    share: formatShare(spread, 0),
    weeks: days / 7,
  });
}

// prettier-ignore
export const CAPABILITY_WORDS = messages('containment.capabilities', {
  sewage: { name: 'Sewage testing', line: 'Every country finds its cases early, for nothing, and no government can hide them.' },
  homeTests: { name: 'Home tests', line: 'Tracers catch most of the spread that has no symptoms.' },
  volunteers: { name: 'An army of tracers', line: 'It takes five times as many cases to swamp your tracers.' },
  ringVaccination: { name: 'Ring vaccination', line: 'Tracers give trial doses to every contact, and so stop a third more.' },
  treatment: { name: 'A treatment', line: 'The gravely ill face two fifths lower odds of dying, everywhere.' },
  fieldHospitals: { name: 'Field hospitals', line: 'Every country has twice the beds and better care, so waves can be ridden out.' },
  furlough: { name: 'Furlough', line: 'People are paid to stay at home. Restrictions cost a quarter less trust, and the poor can follow them.' },
  briefings: { name: 'Daily briefings', line: 'People heed your orders as well where they see few cases as where they see many.' },
  bubbles: { name: 'Social bubbles', line: 'People get over restrictions four times as fast, so long ones keep working.' },
  cleanAir: { name: 'Clean indoor air', line: 'Winter no longer helps it, however hard.' },
  quarantine: { name: 'Quarantine hotels', line: 'The lightest travel checks stop nine in ten travellers, and none costs trust.' },
  sequencing: { name: 'Variant watch', line: 'No variant gets round immunity or doses, and each has only half its edge.' },
  reserves: { name: 'Out of retirement', line: 'One more team, in old boots.' },
  airlift: { name: 'Your own aircraft', line: 'Teams reach anywhere in a day, and finish a crisis sooner.' },
  localStaff: { name: 'Local staff', line: 'Where a team meets a crisis from now on, it leaves people who do a team’s work for good.' },
  envoy: { name: 'A special envoy', line: 'A government that you lean on from now on gives way for good. Gain 1 influence.' },
  goodOffices: { name: 'Friends in high places', line: 'Each crisis that a team meets by persuasion earns 1 influence.' },
  endowment: { name: 'An endowment', line: 'Your income no longer falls with trust.' },
  earlyFactories: { name: 'Factories in waiting', line: 'They are built during the trials, so the first doses come about a month sooner.' },
  splitDoses: { name: 'Split doses', line: 'Every three doses protect four people.' },
});

export const TEAM_NAMES = messages('containment.teamNames', [
  'Okoro',
  'Lindgren',
  'Mehta',
  'Duarte',
  'Sato',
]);
export const teamName = (team: number) => TEAM_NAMES[team % TEAM_NAMES.length]();

export const SKILL_NAMES = messages('containment.skills', {
  field: 'Fieldwork',
  wards: 'Medicine',
  talks: 'Persuasion',
});

export const TEMPER_WORDS = messages('containment.tempers', {
  secretive: {
    name: 'Hides its cases',
    line: '{country} reports one case in ten, so your policy reacts too late there. A team sees through it.',
    yielded: '{country} opens its books',
  },
  defiant: {
    name: 'Will not close',
    line: '{country} will wear masks and no more, whatever you order.',
    yielded: '{country} agrees to follow your orders',
  },
  miserly: {
    name: 'Will not pay',
    line: '{country} has stopped its dues, which are {share} of your income.',
    yielded: '{country} pays its dues again',
  },
  hoarding: {
    name: 'Hoards doses',
    line: '{country} is locking away {share} of the world’s doses.',
    yielded: '{country} opens its stores',
  },
});

export function temperLine({ temper, country }: Omit<Government, 'yieldsUntil'>): string {
  const share = formatShare(temper === 'miserly' ? GOVERNMENTS.withheld : GOVERNMENTS.hoarded, 0);
  return TEMPER_WORDS[temper].line({ country: countryAtStart(country), share });
}
