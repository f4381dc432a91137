import { countryAtStart, countryInText, REGION_WORDS } from '../../../language/countries';
import { listOf } from '../../../language/format';
import { messages } from '../../../language/messages';
import { COUNTRIES } from '../../../world/countries';
import { editionOf } from '../data/editions';
import type { Headline, State } from '../rules/core/state';
import type { DISCOVERY_CAUSES } from '../rules/core/story';
import { diseaseName } from './name';
import { COMBO_WORDS } from './combos';
import { OWN_FILLER, TURN_WORDS } from './creatures';
import { directorName, INTENT_NEWS } from './director';
import { EVENT_WORDS } from './events';
import { FILLER, FIRST_CASE, MILESTONE_WORDS } from './headlines';
import { MEASURE_WORDS } from './measures';
import { playWords } from './plays';
import { bySize, type News } from './sentences';
import { traitName } from './traits';
import { variantName } from './variants';

export const NEWS_WORDS = messages('plague.news', {
  others: '{count, number} others',
  theWorld: 'the world',
  somebodyWakesUp: 'Somebody in {place} wakes up with {disease}',
  travelResumesTo: 'Travel resumes to {places}',
  orderCollapsesIn: 'Order collapses in {places}',
  newCombination: 'New combination: {name}. {description}',
  mutatesByItself: '{disease} mutates by itself: {trait}',
  changesCureSet: '{disease} changes, and the cure is set back',
  sporesSettleOn: 'Spores settle on {places}',
  doctorsNoticeSomething: 'Doctors in {places} notice something new, and warn the neighbours',
  arisesIn: '{variant} arises in {place}',
  reaches: '{variant} reaches {places}',
  lastLaboratoriesGo: 'The last laboratories go underground in {places}',
  lightsGoOut: 'The lights go out underground in {places}',
  calledOffIn: '{name}: called off in {place}',
});

export const DISCOVERY: Record<(typeof DISCOVERY_CAUSES)[number], News> = messages(
  'plague.discovery',
  {
    deaths: 'Unexplained deaths are traced to {disease}. Work on a cure begins',
    symptoms: 'Doctors compare notes and identify {disease}. Work on a cure begins',
    routine: 'A routine test turns up {disease}. Work on a cure begins',
    hunted: 'A laboratory reports {disease} missing. Work on a cure begins',
  },
);

const MOST_NAMED = 4;

/** The biggest first. Of a long list, the rest are only counted. */
function placesText(countries: number[], opensSentence = false): string {
  const names = bySize(countries).map((country, index) =>
    opensSentence && index === 0 ? countryAtStart(country) : countryInText(country),
  );
  const named = names.slice(0, MOST_NAMED - 1);
  return listOf(
    names.length > MOST_NAMED
      ? [...named, NEWS_WORDS.others({ count: names.length - named.length })]
      : names,
  );
}

export function placeOf(state: State, event: string, country: number): string {
  const { where } = editionOf(state).event[event];
  const { region } = COUNTRIES[country];
  if (where === 'region') return REGION_WORDS[region].inText();
  return where === 'world' ? NEWS_WORDS.theWorld() : countryInText(country);
}

export function headlineText(
  state: State,
  { story, day }: Pick<Headline, 'story' | 'day'>,
): string {
  const disease = diseaseName(state.disease.name);
  const told = (news: News, countries: number[] = []) =>
    news({ disease, place: placesText(countries) });
  switch (story.type) {
    case 'text':
      return story.text;
    case 'began':
      return NEWS_WORDS.somebodyWakesUp({ place: countryInText(story.country), disease });
    case 'arrived': {
      const line = story.countries.length > 1 ? 0 : day % FIRST_CASE.length;
      return told(FIRST_CASE[line], story.countries);
    }
    case 'discovered':
      return told(DISCOVERY[story.cause]);
    case 'milestone':
      return told(MILESTONE_WORDS[story.id]);
    case 'measureTaken':
      return MEASURE_WORDS[story.measure].news({
        place: placesText(story.countries, true),
        count: story.countries.length,
      });
    case 'reopened':
      return NEWS_WORDS.travelResumesTo({ places: placesText(story.countries) });
    case 'collapsed':
      return NEWS_WORDS.orderCollapsesIn({ places: placesText(story.countries) });
    case 'eventAnnounced':
    case 'eventBegan': {
      const { headline, warning = headline } = EVENT_WORDS[story.event];
      const slots = {
        disease,
        place: placeOf(state, story.event, story.country),
        leader: countryInText(story.country),
      };
      return story.type === 'eventBegan'
        ? headline({ ...slots, days: 0 })
        : warning({ ...slots, days: story.days });
    }
    case 'combined': {
      const { name, description } = COMBO_WORDS[story.combo];
      return NEWS_WORDS.newCombination({ name: name(), description: description() });
    }
    case 'mutated':
      return NEWS_WORDS.mutatesByItself({ disease, trait: traitName(story.trait) });
    case 'setBack':
      return NEWS_WORDS.changesCureSet({ disease });
    case 'sporesSettled':
      return NEWS_WORDS.sporesSettleOn({ places: placesText(story.countries) });
    case 'noticed':
      return NEWS_WORDS.doctorsNoticeSomething({ places: placesText(story.countries) });
    case 'variantArose':
      return NEWS_WORDS.arisesIn({
        variant: variantName(story.variant),
        place: countryInText(story.country),
      });
    case 'variantReached':
      return NEWS_WORDS.reaches({
        variant: variantName(story.variant),
        places: placesText(story.countries),
      });
    case 'lastStand':
      return NEWS_WORDS.lastLaboratoriesGo({ places: placesText(story.countries) });
    case 'bunkerFell':
      return NEWS_WORDS.lightsGoOut({ places: placesText(story.countries) });
    case 'turned': {
      const lines = TURN_WORDS[story.turn];
      return told(lines[day % lines.length], story.countries);
    }
    case 'playMade': {
      const { success, failure = success } = playWords(story.play, state.disease.pathogen);
      return told(story.succeeded ? success : failure, [story.country]);
    }
    case 'calledOff':
      return NEWS_WORDS.calledOffIn({
        name: EVENT_WORDS[story.event].name(),
        place: countryInText(story.country),
      });
    case 'intent':
      return INTENT_NEWS[story.intent][story.outcome]({
        director: directorName(state),
        disease,
        place: countryInText(story.country),
      });
    case 'filler': {
      const own =
        story.mood === 'unaware' ? undefined : OWN_FILLER[state.disease.pathogen]?.[story.mood];
      const lines = own && story.line < own.length ? own : FILLER[story.mood];
      return told(lines[story.line % lines.length]);
    }
  }
}
