import { shallowEqual } from 'react-redux';
import { useSingleton } from '../../../saves/useStored';
import { termsOf } from '../data/editions';
import { optionsFormat } from '../formats';
import { actOf } from '../rules/story/acts';
import { useKnown } from './hooks';

/** Which ideas are on screen yet. A guided game keeps more of them for the second act. */
export function useIntroduced() {
  const isGuided = useSingleton(optionsFormat)?.guide ?? true;
  return useKnown((known) => {
    const { agency, reports } = known;
    const { hasStory } = termsOf(agency);
    const isLater = !hasStory || actOf(known) !== 'contain';
    const hasWorsePlaces = reports.alert.some((alert) => alert > 2);
    const hasHigherRules = agency.rules.slice(1).some((rule) => Object.values(rule).some(Boolean));
    return {
      travel: isLater || !isGuided,
      vaccine: isLater || !isGuided,
      tiers: isLater || hasHigherRules || (hasWorsePlaces && !isGuided),
      influence: hasStory && (isLater || agency.governments.length > 0),
    };
  }, shallowEqual);
}
