import { seriesOf, type State } from '../../rules/state';

export const csvOf = (state: State) =>
  ['turn,people,zombies', ...seriesOf(state).map((sample) => sample.join(',')), ''].join('\n');
