import { shallowEqual } from 'react-redux';
import { useSingleton } from '../../../saves/useStored';
import { termsOf } from '../data/editions';
import { optionsFormat } from '../formats';
import { actOf } from '../rules/story/acts';
import { useKnown } from './hooks';

/** Which ideas are on screen yet. A guided game keeps more of them for the second act. */
export function useIntroduced() {
  const wantsGuide = useSingleton(optionsFormat)?.guide ?? true;
  return useKnown((known) => {
    const { agency } = known;
    const { hasStory } = termsOf(agency);
    const isGuided = wantsGuide && !known.duel;
    const isLater = !hasStory || actOf(known) !== 'contain';

    const hasHigherRules = agency.rules.slice(1).some((rule) => Object.values(rule).some(Boolean));
    return {
      travel: isLater || !isGuided,
      vaccine: isLater || !isGuided,
      acts: hasStory && (isLater || !isGuided),
      tiers: isLater || hasHigherRules || !isGuided,
      influence: hasStory && (isLater || agency.governments.length > 0),
    };
  }, shallowEqual);
}
