import { playSound } from '../../../../platform/sound';
import { Quiet } from '../../../../ui/layout';
import { PRIORITIES, TRUST } from '../../data/balance';
import { DILEMMA_DAYS, DILEMMAS, type DilemmaId } from '../../data/dilemmas';
import { openDilemma } from '../../rules/dilemmas';
import type { Command } from '../../rules/setup';
import type { State } from '../../rules/state';
import { actOf, openOffer } from '../../rules/story/acts';
import { DILEMMA_WORDS } from '../../words/dilemmas';
import { PRIORITY_WORDS } from '../../words/names';
import { CAPABILITY_WORDS, MILESTONE_WORDS, milestoneLine } from '../../words/story';
import { useAllKnown, useHasGiven, useKnown, useSend } from '../hooks';
import { ChoiceButton, Option } from './ChoiceButton';
import { Question } from './Question';
import styles from './story.module.css';
import { DILEMMA, QUESTIONS } from './words';

/** The first of what the game is waiting to be told. */
export function Questions() {
  const dilemma = useKnown(openDilemma);
  const reached = useKnown(openOffer);
  const isRacing = useKnown((known) => actOf(known) === 'race');
  const isOver = useKnown(({ ending }) => ending !== null);
  const hasPrioritised = useHasGiven(({ type }) => type === 'prioritise');
  if (isOver) return null;
  if (dilemma) return <Dilemma key={dilemma} id={dilemma} />;
  if (reached) return <Offer key={reached.milestone} {...reached} />;
  return isRacing && !hasPrioritised && <Doses />;
}

function Options({ options }: { options: { name(): string; line(): string; command: Command }[] }) {
  const send = useSend();
  return (
    <div className={styles.choices}>
      {options.map(({ name, line, command }) => (
        <Option key={name()} label={name()} onClick={() => send(command) && playSound('good')}>
          <span>{line()}</span>
        </Option>
      ))}
    </div>
  );
}

const Offer = ({ milestone, offer }: State['milestones'][number]) => (
  <Question
    id={milestone}
    title={MILESTONE_WORDS[milestone].title()}
    reminder={QUESTIONS.chooseCapability()}
  >
    <p>{milestoneLine(milestone)}</p>
    <Quiet>{QUESTIONS.chooseOne()}</Quiet>
    <Options
      options={offer.map((capability) => ({
        ...CAPABILITY_WORDS[capability],
        command: { type: 'choose', capability },
      }))}
    />
  </Question>
);

const Doses = () => (
  <Question id="doses" title={QUESTIONS.whoFirst()} reminder={QUESTIONS.whoFirst()}>
    <Options
      options={PRIORITIES.map((first) => ({
        ...PRIORITY_WORDS[first],
        command: { type: 'prioritise', first },
      }))}
    />
    <Quiet>{QUESTIONS.canChange()}</Quiet>
  </Question>
);

function Dilemma({ id }: { id: DilemmaId }) {
  const { day, dilemmas, agency } = useAllKnown();
  const send = useSend();
  const days = dilemmas.since + DILEMMA_DAYS.toAnswer - day;
  const [title, story, ...labels] = DILEMMA_WORDS[id];
  return (
    <Question id={id} title={title()} reminder={DILEMMA.answerWithinDays({ days })}>
      <p>{story()}</p>
      <div className={styles.choices}>
        {DILEMMAS[id].choices.map((choice, index) => (
          <ChoiceButton
            key={index}
            label={labels[index]()}
            choice={choice}
            onChoose={() => send({ type: 'answer', choice: index })}
          />
        ))}
      </div>
      <Quiet>
        {DILEMMA.fundsTrustNo({
          funds: Math.floor(agency.funds),
          trust: Math.ceil(agency.trust),
          days,
          silence: TRUST.silence,
        })}
      </Quiet>
    </Question>
  );
}
