import { memo } from 'react';
import { shallowEqual } from 'react-redux';
import { Deadlines } from '../../../../ui/map/Deadlines';
import { pendingIntents } from '../../rules/director/knowledge';
import { INTENT_WORDS, intentTitle } from '../../words/director';
import { EVENT_WORDS } from '../../words/events';
import { useGlance } from '../hooks';
import type { Answerer } from './useAnswering';
import { DIRECTOR_PANEL } from './words';

export const IntentMarks = memo(function IntentMarks({ answerer }: { answerer: Answerer }) {
  const intents = useGlance(pendingIntents, shallowEqual, 'plays');
  const today = useGlance(({ world }) => world.day, Object.is, 'plays');
  const deadlines = intents.map((intent) => ({
    ...intent,
    name: intent.event ? EVENT_WORDS[intent.event].name() : INTENT_WORDS[intent.type].name(),
    label: DIRECTOR_PANEL.onMap({ title: intentTitle(intent), days: intent.due - today }),
    isOpen: intent.id === answerer.intent?.id,
    isAnswered: intent.answer?.succeeded,
    onOpen: () => answerer.open(intent),
  }));
  return <Deadlines deadlines={deadlines} today={today} />;
});
