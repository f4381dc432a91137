import { ArrowLeft, FileText, Link, Presentation } from 'lucide-react';
import { useEffect } from 'react';
import { paragraphOf } from '../../../../language/format';
import { copyText } from '../../../../platform/clipboard';
import { addressOf, goTo } from '../../../../platform/route';
import { useSingleton } from '../../../../saves/useStored';
import { BarButton } from '../../../../ui/BarButton';
import { IconButton } from '../../../../ui/Button';
import { BarTitle, Card, Screen } from '../../../../ui/layout';
import { toast } from '../../../../ui/toast';
import { COMMON } from '../../../../ui/words';
import { routeOf, type Address } from '../address';
import { LESSONS } from '../lessons/lessons';
import { LESSON_WORDS } from '../lessons/words';
import { LAB, LESSON } from '../words';
import { workFormat } from '../work';
import styles from './lab.module.css';
import { LessonStep } from './LessonStep';
import { Paper } from './Paper';
import { Qr } from './Qr';
import { Sandbox } from './Sandbox';
import { useAddress } from './useAddress';

/** Everything is sized in rem, so this enlarges it all for the back of a room. */
const PRESENTING_SIZE = '130%';

export function Lab() {
  const { address, faults, change } = useAddress();
  const work = useSingleton(workFormat);
  const { lesson, step, view } = address;
  const isPresenting = view === 'present';
  const link = addressOf(routeOf({ ...address, view: undefined }));
  const show = (next: Address['view']) => goTo(routeOf({ ...address, view: next }));

  useEffect(() => {
    document.documentElement.style.fontSize = isPresenting ? PRESENTING_SIZE : '';
    return () => void (document.documentElement.style.fontSize = '');
  }, [isPresenting]);

  if (!work) return null;
  if (lesson && view && view !== 'present')
    return <Paper number={lesson} kind={view} work={work} onBack={() => show(undefined)} />;

  const copy = async () =>
    (await copyText(link)) ? toast(LAB.copied()) : toast(LAB.notCopied(), 'problem');
  const title = lesson
    ? LAB.lesson({ number: lesson, title: LESSON_WORDS[LESSONS[lesson - 1].id].title() })
    : LAB.lab();
  const bar = (
    <>
      <IconButton
        icon={ArrowLeft}
        label={lesson ? LAB.back() : COMMON.home()}
        onClick={() => goTo(lesson ? '/lab' : '/')}
      />
      <BarTitle>{title}</BarTitle>
      {lesson && !isPresenting && (
        <BarButton icon={FileText} label={LESSON.worksheet()} onClick={() => show('worksheet')} />
      )}
      <BarButton
        icon={Presentation}
        label={isPresenting ? LAB.stopPresenting() : LAB.present()}
        onClick={() => show(isPresenting ? undefined : 'present')}
      />
      <BarButton icon={Link} label={LAB.copyLink()} onClick={() => void copy()} />
    </>
  );
  const qr = isPresenting && (
    <Card className={styles.qr}>
      <Qr text={link} />
      <b>{LAB.scan()}</b>
    </Card>
  );
  return (
    <Screen title={title} bar={bar} className={styles.lab}>
      {faults.length > 0 && (
        <p role="alert" className={styles.faults}>
          {paragraphOf(...faults.slice(0, 6))}
        </p>
      )}
      {lesson ? (
        <LessonStep
          key={`${lesson} ${step}`}
          address={address}
          lesson={lesson}
          work={work}
          qr={qr}
        />
      ) : (
        <Sandbox address={address} change={change} work={work} qr={qr} />
      )}
    </Screen>
  );
}
