import { countryInText } from '../../../language/countries';
import { messages } from '../../../language/messages';
import { indexOfCountry } from '../../../world/countries';
import type { Command } from '../rules/core/command';
import type { State } from '../rules/core/state';
import { ADAPTATION_WORDS } from './adaptations';
import { intentTitle } from './director';
import { playWords } from './plays';
import { PATHOGEN_WORDS } from './setups';
import { traitName } from './traits';

export const MOVES = messages('plague.moves', {
  evolve: 'Evolved {trait}.',
  devolve: 'Gave up {trait}.',
  adapt: 'Chose {adaptation}.',
  answer: 'Answered the Director: {intent}.',
  play: '{play}, in {place}.',
  brief: '{pathogen}, from {place}. Leave nobody alive before the cure is ready.',
});

/** A command of a run that ended in `state`, in a few words. A chore has none. */
export function moveText(command: Command, { disease, director }: State): string | undefined {
  switch (command.type) {
    case 'pop':
    case 'cheat':
    case 'release':
      return undefined;
    case 'evolve':
    case 'devolve':
      return MOVES[command.type]({ trait: traitName(command.trait) });
    case 'adapt':
      return MOVES.adapt({ adaptation: ADAPTATION_WORDS[command.adaptation].name() });
    case 'answer': {
      const intent = director.intents.find(({ id }) => id === command.intent);
      return intent && MOVES.answer({ intent: intentTitle(intent) });
    }
    default: {
      const play = playWords(command.type, disease.pathogen).name();
      return (
        command.country &&
        MOVES.play({ play, place: countryInText(indexOfCountry(command.country)) })
      );
    }
  }
}

export const briefOf = ({ disease, world }: State) =>
  MOVES.brief({
    pathogen: PATHOGEN_WORDS[disease.pathogen].name(),
    place: countryInText(world.arrivals[0].country),
  });
