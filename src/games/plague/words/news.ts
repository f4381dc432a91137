import { COUNTRIES, nameInText } from '../../../world/countries';
import { editionOf } from '../data/editions';
import type { Headline, State } from '../rules/state';
import { COMBO_WORDS } from './combos';
import { EVENT_WORDS } from './events';
import { FILLER, FIRST_CASE, MILESTONE_WORDS } from './headlines';
import { MEASURE_WORDS } from './measures';
import { playWords } from './plays';
import { capitalised, fill, listOf } from './sentences';
import { OWN_FILLER, TURN_WORDS } from './specialPlagues';
import { traitName } from './traits';
import { variantName } from './variants';

const DISCOVERY = {
  deaths: 'Unexplained deaths are traced to {disease}. Work on a cure begins',
  symptoms: 'Doctors compare notes and identify {disease}. Work on a cure begins',
  routine: 'A routine test turns up {disease}. Work on a cure begins',
  hunted: 'A laboratory reports {disease} missing. Work on a cure begins',
};

const MOST_NAMED = 4;

/** The biggest first. Of a long list, the rest are only counted. */
function placesText(countries: number[]): string {
  const names = countries
    .toSorted((a, b) => COUNTRIES[b].population - COUNTRIES[a].population)
    .map(nameInText);
  const named = names.slice(0, MOST_NAMED - 1);
  return listOf(
    names.length > MOST_NAMED ? [...named, `${names.length - named.length} others`] : names,
  );
}

export function placeOf(state: State, event: string, country: number): string {
  const { where } = editionOf(state).event[event];
  const { region } = COUNTRIES[country];
  if (where === 'region') return region === 'Americas' ? 'the Americas' : region;
  return where === 'world' ? 'the world' : nameInText(country);
}

export function headlineText(state: State, { story, day }: Headline): string {
  const disease = state.disease.name;
  switch (story.type) {
    case 'text':
      return story.text;
    case 'began':
      return `Somebody in ${nameInText(story.country)} wakes up with ${disease}`;
    case 'arrived': {
      const template = FIRST_CASE[story.countries.length > 1 ? 0 : day % FIRST_CASE.length];
      return fill(template, { disease, place: placesText(story.countries) });
    }
    case 'discovered':
      return fill(DISCOVERY[story.cause], { disease });
    case 'milestone':
      return fill(MILESTONE_WORDS[story.id], { disease });
    case 'measureTaken': {
      const template = MEASURE_WORDS[story.measure].news[Number(story.countries.length > 1)];
      return capitalised(fill(template, { place: placesText(story.countries) }));
    }
    case 'reopened':
      return `Travel resumes to ${placesText(story.countries)}`;
    case 'collapsed':
      return `Order collapses in ${placesText(story.countries)}`;
    case 'eventAnnounced':
    case 'eventBegan': {
      const { headline, warning = headline } = EVENT_WORDS[story.event];
      const slots = {
        disease,
        place: placeOf(state, story.event, story.country),
        leader: nameInText(story.country),
      };
      return story.type === 'eventBegan'
        ? fill(headline, slots)
        : fill(warning, { ...slots, days: story.days });
    }
    case 'combined': {
      const { name, description } = COMBO_WORDS[story.combo];
      return `New combination: ${name}. ${description}`;
    }
    case 'mutated':
      return `${disease} mutates by itself: ${traitName(story.trait)}`;
    case 'setBack':
      return `${disease} changes, and the cure is set back`;
    case 'sporesSettled':
      return `Spores settle on ${placesText(story.countries)}`;
    case 'noticed':
      return `Doctors in ${placesText(story.countries)} notice something new, and warn the neighbours`;
    case 'variantArose':
      return `${variantName(story.variant)} arises in ${nameInText(story.country)}`;
    case 'variantReached':
      return `${variantName(story.variant)} reaches ${placesText(story.countries)}`;
    case 'lastStand':
      return `The last laboratories go underground in ${placesText(story.countries)}`;
    case 'bunkerFell':
      return `The lights go out underground in ${placesText(story.countries)}`;
    case 'turned': {
      const lines = TURN_WORDS[story.turn];
      return capitalised(fill(lines[day % lines.length], { place: placesText(story.countries) }));
    }
    case 'playMade': {
      const { success, failure = success } = playWords(story.play, state.disease.pathogen);
      return fill(story.succeeded ? success : failure, {
        disease,
        place: nameInText(story.country),
      });
    }
    case 'calledOff':
      return `${EVENT_WORDS[story.event].name}: called off in ${nameInText(story.country)}`;
    case 'filler': {
      const own =
        story.mood === 'unaware' ? undefined : OWN_FILLER[state.disease.pathogen]?.[story.mood];
      const lines = own && story.line < own.length ? own : FILLER[story.mood];
      return fill(lines[story.line % lines.length], { disease });
    }
  }
}
