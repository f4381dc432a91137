import { useEffect, useState } from 'react';
import { playSound } from '../../../../platform/sound';
import { NewsTicker } from '../../../../shell/GameBar';
import { digested } from '../../advice/digests';

import { beatsOf, sagasOf } from '../../advice/sagas';
import type { Headline } from '../../rules/core/state';
import { headlineText } from '../../words/news';
import { sagaText } from '../../words/sagas';
import { titleOf } from '../../words/verdict';
import { useGame, useLiveRun } from '../hooks';
import { isNewsworthy, priorityOf } from './newsworthiness';

/** Real time on show, so that a headline can be read at any game speed. */
const READING_MS = 3000;
const WAITING_ROOM = 4;
/** A beat of a running story counts as weighty news. */
const SAGA_WEIGHT = 2;

/** Shows each headline for long enough to read. When they queue, the important ones go first. */
function useHeadlines(): Headline[] {
  const run = useLiveRun();
  const [shown, setShown] = useState(() => {
    const { state } = run.get();
    return state.news.items
      .filter((it) => isNewsworthy(state, it))
      .slice(-2)
      .reverse();
  });
  useEffect(() => {
    const sagas = sagasOf(run.get().seed);
    let { state: known } = run.get();
    let waiting: Headline[] = [];
    let timer: number | undefined;
    function showNext() {
      const next = waiting.shift();
      timer = next && window.setTimeout(moveOn, READING_MS);
      if (next?.weight === 3) playSound('news');
      if (next) setShown(([previous]) => [next, previous]);
    }
    // A player may have paused to read this one.
    function moveOn() {
      timer = undefined;
      if (!run.getClock().paused) showNext();
    }
    const unsubscribe = run.subscribe(() => {
      const [before, { state }] = [known, run.get()];
      known = state;
      const { items } = state.news;
      const beats = sagas
        .filter((saga) => beatsOf(state, saga) > beatsOf(before, saga))
        .map((saga): Headline => {
          const text = sagaText(state, saga, beatsOf(state, saga) - 1);
          return {
            day: state.world.day,
            weight: SAGA_WEIGHT,
            topic: 'world',
            story: { type: 'text', text },
          };
        });
      if (items === before.news.items && beats.length === 0) {
        if (!timer) moveOn();
        return;
      }
      const fresh = items.slice(
        items.lastIndexOf(before.news.items[before.news.items.length - 1]) + 1,
      );
      waiting = digested([...waiting, ...fresh, ...beats])
        .filter((it) => isNewsworthy(state, it))
        .sort((a, b) => priorityOf(state, b) - priorityOf(state, a))
        .slice(0, WAITING_ROOM);
      if (!timer) showNext();
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [run]);
  return shown;
}

export function Ticker({ onOpen }: { onOpen: () => void }) {
  const run = useLiveRun();
  const lastWord = useGame((state) => state.world.ending && titleOf(state, state.world.ending));
  const [latest, previous] = useHeadlines().map((headline) => ({
    ...headline,
    text: headlineText(run.get().state, headline),
  }));
  if (lastWord) return <NewsTicker latest={lastWord} onOpen={onOpen} />;
  return (
    <>
      <NewsTicker
        latest={latest?.text}
        previous={previous?.text}
        urgency={latest?.weight === 3 ? (latest.topic === 'cure' ? 'cure' : 'disease') : undefined}
        onOpen={onOpen}
      />
      <span role="status" className="visually-hidden">
        {latest?.weight >= 2 && latest.text}
      </span>
    </>
  );
}
