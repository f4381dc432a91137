import { BrickWall, Eraser, Hand as HandIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/Button';
import { useKeys } from '../../../../ui/useKeys';
import type { Brush } from '../../data/cells';
import styles from './field.module.css';
import { FigureIcon } from './FigureIcon';

export interface Hand {
  tool: Brush | 'pan';
  size: number;
}

const TOOLS: { tool: Hand['tool']; name: string; icon: ReactNode }[] = [
  { tool: 'pan', name: 'Pan', icon: <HandIcon aria-hidden size={20} /> },
  { tool: 'person', name: 'People', icon: <FigureIcon pose="person" /> },
  { tool: 'zombie', name: 'Zombies', icon: <FigureIcon pose="zombie" /> },
  { tool: 'wall', name: 'Walls', icon: <BrickWall aria-hidden size={20} /> },
  { tool: 'erase', name: 'Erase', icon: <Eraser aria-hidden size={20} /> },
];
const SIZES = [1, 3, 7, 21];

export function Tools({
  hand,
  onChange,
  children,
}: {
  hand: Hand;
  onChange: (hand: Hand) => void;
  children: ReactNode;
}) {
  const nextSize = () =>
    onChange({ ...hand, size: SIZES[(SIZES.indexOf(hand.size) + 1) % SIZES.length] });
  useKeys({
    ...Object.fromEntries(
      TOOLS.map(({ tool }, index) => [`Digit${index + 1}`, () => onChange({ ...hand, tool })]),
    ),
    KeyB: nextSize,
  });
  return (
    <div role="group" aria-label="Tools" className={styles.tools}>
      {TOOLS.map(({ tool, name, icon }) => (
        <Button
          key={tool}
          aria-label={name}
          aria-pressed={tool === hand.tool}
          onClick={() => onChange({ ...hand, tool })}
        >
          {icon} <span>{name}</span>
        </Button>
      ))}
      <Button kind="quiet" aria-label={`Brush ${hand.size}×${hand.size}`} onClick={nextSize}>
        <span>Brush</span> {hand.size}×{hand.size}
      </Button>
      {children}
    </div>
  );
}
