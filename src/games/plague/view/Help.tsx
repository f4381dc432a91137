import { KeyTable } from '../../../ui/KeyTable';
import { PATHOGEN_IDS } from '../data/pathogens';
import { SHARED_PLAY_WORDS } from '../words/plays';
import { PATHOGEN_WORDS } from '../words/setups';
import { SPECIAL_WORDS } from '../words/specials';

const KEYS: [string, string][] = [
  ['Space P', 'Pause'],
  ['1 2 3 4', 'Normal speed, 2×, 4×, 8×'],
  ['B', 'Pop the oldest bubble'],
  ['E', 'Open or close the mutation tree'],
  ['← ↑ → ↓ V', 'In the tree: choose a trait, evolve it'],
  ['A S D F X', 'Aim a carrier, a gathering, a rumour, sabotage, your own play'],
  ['[ ] Enter Esc', 'While aiming: the next target, go, stop'],
  ['C R W G N', 'Countries, cure research, this world, charts, news'],
  ['L', 'Map layers'],
  ['← ↑ → ↓ + −', 'Pan and zoom'],
];

export function Help() {
  return (
    <>
      <p>
        You are a disease. Kill everyone before the cure reaches 100%. You also lose if your last
        host dies while anyone lives.
      </p>
      <h3>Spend DNA</h3>
      <p>
        DNA trickles in, and red and orange bubbles pay more. Blue bubbles set the cure back.
        Transmissions spread you, symptoms hurt and kill, and abilities resist weather, drugs and
        research. You can sell a trait for part of its price.
      </p>
      <h3>Three numbers</h3>
      <ul>
        <li>
          <strong>Infectivity</strong> is how fast cases multiply.
        </li>
        <li>
          <strong>Severity</strong> earns DNA, but gets you noticed and frightens governments.
        </li>
        <li>
          <strong>Lethality</strong> kills. Too much too soon, and you run out of hosts.
        </li>
      </ul>
      <h3>Read the map</h3>
      <p>
        Towns are lights: white while healthy, red once infected, violet with the newest variant,
        and out when dead. Closed borders, airports and ports are blue. Zoom in for names.
      </p>
      <h3>Read the world</h3>
      <p>
        Each world has two twists, which make some traits strong and others weak. Countries notice
        you one by one and shut their gates. Campaigns attack the way that you spread, and a task
        force goes where it fears you most.
      </p>
      <h3>Play on the map</h3>
      <ul>
        {Object.values(SHARED_PLAY_WORDS).map(({ name, description }) => (
          <li key={name}>
            <strong>{name}.</strong> {description}
          </li>
        ))}
      </ul>
      <p>
        Symptoms travel: those that you change in one visit make a variant, which spreads from a
        country that you pick. Near the end the last laboratories go into bunkers, so keep some DNA
        for sabotage. Classic games have none of this.
      </p>
      <h3>A play of its own</h3>
      <p>Each pathogen has a fifth play, which its three abilities improve.</p>
      <ul>
        {PATHOGEN_IDS.map((id) => (
          <li key={id}>
            <strong>
              {PATHOGEN_WORDS[id].name}: {SPECIAL_WORDS[id].name}.
            </strong>{' '}
            {SPECIAL_WORDS[id].description}
          </li>
        ))}
      </ul>
      <p>
        The zombie and the mindworm also have Powers, in the tree, and an opponent whose meter loses
        the game at 100%. The mindworm wins by ruling everyone, and must not kill.
      </p>
      <h3>Two ways to win</h3>
      <p>
        Stay quiet until nearly everyone is infected, then strike. Or be loud, live on the extra
        DNA, and keep setting the cure back. Either way, birds reach countries that have shut their
        gates.
      </p>
      <h3>Nothing is hidden</h3>
      <p>
        Tap a country for why you grow there, or how you could get in. Tap the totals for every
        country and the charts, and the cure meter for who is working on it.
      </p>
      <KeyTable rows={KEYS} />
    </>
  );
}
