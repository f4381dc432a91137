import type { Dice } from '../../../engine/dice';
import { range } from '../../../engine/numbers';
import { ACTIONS_A_TURN, CLASSIC, STANDARD } from '../data/balance';
import { CITIES } from '../data/cities';
import { EVENT_IDS } from '../data/events';
import { ROLE_IDS } from '../data/roles';
import { STRAINS, type Strain } from '../data/strains';
import type { Setup } from './input';
import { byCity, NETWORKS } from './network';
import { roleOf } from './selectors';
import type { State } from './state';

const piecesOf = (strain: Strain, count: number) => range(count).map(() => strain);

const emptyWorld = ({ rules, difficulty }: Setup): State => ({
  rules,
  difficulty,
  turn: 1,
  actions: ACTIONS_A_TURN,
  players: [{ city: CLASSIC.home, role: null }],
  disease: byCity(NETWORKS[rules].cities, () => []),
  research: { ember: 0, dusk: 0, moss: 0 },
  treated: 0,
  samples: { ember: 0, dusk: 0, moss: 0 },
  funds: 0,
  labs: [],
  outbreaks: 0,
  events: [],
  isCurfew: false,
  waves: [],
  resting: [],
  surgeCity: null,
  log: [],
  undo: [],
});

function startClassic(world: State, dice: Dice): State {
  const random = dice('disease');
  const sick = random.shuffle(NETWORKS.classic.cities).slice(0, CLASSIC.citiesAtStart);
  const pieces = () => piecesOf(CLASSIC.strain, 1 + random.below(CLASSIC.mostPiecesAtStart));
  return { ...world, disease: { ...world.disease, ...byCity(sick, pieces) } };
}

function dealPlayers({ players, roles }: Setup, dice: Dice) {
  const chosen = roles.slice(0, players);
  const spare = dice('roles').shuffle(ROLE_IDS.filter((role) => !chosen.includes(role)));
  return range(players).map((seat) => ({
    city: STANDARD.home,
    role: chosen[seat] ?? spare.splice(0, 1)[0],
  }));
}

function startStandard(world: State, setup: Setup, dice: Dice): State {
  const cities = dice('disease').shuffle(NETWORKS.standard.cities);
  const disease = { ...world.disease };
  for (const strain of STRAINS) {
    const region = cities.filter((city) => CITIES[city].strain === strain);
    STANDARD.piecesAtStart.forEach(
      (count, rank) => (disease[region[rank]] = piecesOf(strain, count)),
    );
  }
  const untouched = NETWORKS.standard.cities.filter((city) => disease[city].length === 0);
  const players = dealPlayers(setup, dice);
  return {
    ...world,
    players,
    actions: roleOf(players[0]).actions,
    disease,
    funds: STANDARD.fundsAtStart,
    labs: [STANDARD.home],
    events: [...EVENT_IDS],
    waves: [untouched],
    resting: NETWORKS.standard.cities.filter((city) => disease[city].length > 0),
    surgeCity: dice('surge').pick(untouched),
  };
}

export const start = (setup: Setup, dice: Dice): State =>
  setup.rules === 'classic'
    ? startClassic(emptyWorld(setup), dice)
    : startStandard(emptyWorld(setup), setup, dice);
