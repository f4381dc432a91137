import { KeyTable } from '../../../ui/KeyTable';

const KEYS: [string, string][] = [
  ['Space P', 'Pause'],
  ['1 2 3 4', 'Normal speed, 2×, 4×, 8×'],
  ['B', 'Pop the oldest bubble'],
  ['E', 'Open or close the mutation tree'],
  ['C R G N', 'Countries, cure research, charts, news'],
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
