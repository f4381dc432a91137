import { ArrowLeft, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Button } from './Button';
import styles from './Button.module.css';
import { useMedia } from './useMedia';
import { COMMON } from './words';

type Props = ComponentProps<typeof Button> & { icon: LucideIcon; label: string };

/** For a crowded top bar: on a phone, held either way, it shows only its icon. */
export function BarButton({ label, ...rest }: Props) {
  if (useMedia('(max-width: 600px), (max-height: 520px)'))
    return <Button {...rest} aria-label={label} className={styles.square} />;
  return <Button {...rest}>{label}</Button>;
}

/** On a start screen, while there is a run to go back to. */
export const BackToGame = ({ resume }: { resume?: () => void }) =>
  resume && <BarButton icon={ArrowLeft} label={COMMON.backToGame()} onClick={resume} />;
