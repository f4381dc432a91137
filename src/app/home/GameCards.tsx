import { Play } from 'lucide-react';
import { dotted, SIGNS } from '../../language/format';
import { sayHeadline } from '../../language/headlines';
import type { Progress } from '../../shell/game';
import { Quiet, Row } from '../../ui/layout';
import { Space } from '../../ui/text';
import { COMMON } from '../../ui/words';
import type { CatalogEntry } from '../catalog/entry';
import { PAGES } from '../words';
import styles from './GameCards.module.css';
import { useSlot } from './useSlot';
import { GAME_CARDS } from './words';

function useOwnGame(id: string) {
  const summary = useSlot(id, 'own');
  const headline = summary?.status === 'playing' ? sayHeadline(summary.headline) : undefined;
  return { headline, href: summary && !headline ? `#/${id}?new` : `#/${id}` };
}

export function Hero({ entry, progress }: { entry: CatalogEntry; progress?: Progress }) {
  const { id, title, line, picture } = entry;
  const { headline, href } = useOwnGame(id);
  return (
    <section aria-label={title()} className={styles.hero}>
      <img src={picture} alt="" />
      <div>
        <h2>{title()}</h2>
        <p>{line()}</p>
        <p className={styles.progress}>
          <small>{progress ? dotted(...progress.facts) : SIGNS.blank}</small>
          <span aria-hidden>
            <span style={{ width: `${100 * (progress?.share ?? 0)}%` }} />
          </span>
        </p>
        <Row gap={10}>
          <a href={href} className={styles.play}>
            <Play size={22} fill="currentColor" aria-hidden />
            <span>
              <span>{headline ? COMMON.continue() : GAME_CARDS.play({ title: title() })}</span>
              <Space />
              <small>{headline}</small>
            </span>
          </a>
          {headline && (
            <a href={`#/${id}?new`} className={styles.afresh}>
              {COMMON.newGame()}
            </a>
          )}
        </Row>
      </div>
    </section>
  );
}

/** Its picture is an epidemic's three curves. */
export const LabCard = () => (
  <a href="#/lab" className={styles.lab}>
    <svg viewBox="0 0 200 120" preserveAspectRatio="none" fill="none" strokeWidth={3} aria-hidden>
      <path d="M0 12C70 12 60 100 200 104" stroke="#fff1d0" />
      <path d="M0 112C55 112 55 48 82 48S115 112 200 114" stroke="var(--disease)" />
      <path d="M0 116C90 116 85 26 200 22" stroke="var(--good)" />
    </svg>
    <div className={styles.words}>
      <h2>{PAGES.lab()}</h2>
      <Quiet>{GAME_CARDS.labLine()}</Quiet>
    </div>
  </a>
);

export function GameCard({ entry: { id, title, line, picture } }: { entry: CatalogEntry }) {
  const { headline, href } = useOwnGame(id);
  return (
    <a href={href} className={styles.card}>
      <img src={picture} alt="" />
      <div className={styles.words}>
        <h2>{title()}</h2>
        <Quiet>{line()}</Quiet>
      </div>
      {headline && (
        <span className={styles.resume}>
          <Play size={16} fill="currentColor" aria-hidden />
          <b>{COMMON.continue()}</b>
          <Space />
          <span>{headline}</span>
        </span>
      )}
    </a>
  );
}
