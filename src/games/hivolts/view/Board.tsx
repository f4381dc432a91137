import { memo, type ComponentProps, type ReactNode } from 'react';
import { classes } from '../../../ui/classes';
import { SIZE } from '../data/balance';
import { CELLS, columnOf, isPerimeter, rowOf, type Fences } from '../rules/board';
import type { State } from '../rules/schemas';
import styles from './Board.module.css';
import { CELL, FenceArt, MhoArt, PlayerArt, SparkArt } from './pieces';

export function At({ cell, ...rest }: { cell: number } & ComponentProps<'g'>) {
  const [x, y] = [columnOf(cell), rowOf(cell)].map((line) => (line + 0.5) * CELL);
  return <g style={{ transform: `translate(${x}px, ${y}px)` }} {...rest} />;
}

const Ground = memo(function Ground({ fences }: { fences: Fences }) {
  return CELLS.map((cell) => (
    <At key={cell} cell={cell} opacity={isPerimeter(cell) ? 0.5 : 1}>
      {fences[cell] ? (
        <FenceArt />
      ) : (
        <rect x={-18} y={-18} width={36} height={36} rx={7} className={styles.floor} />
      )}
    </At>
  ));
});

/** The play surface, from a state alone. `children` are drawn over the pieces. */
export function Board({ state, children }: { state: State; children?: ReactNode }) {
  const { player, mhos, zapped, fate, moves } = state.position;
  // In a fixed order, because an element that is moved in the document loses its glide.
  const everyMho = [...mhos, ...zapped].sort((a, b) => a.id - b.id);
  return (
    <svg className={styles.board} viewBox={`0 0 ${SIZE * CELL} ${SIZE * CELL}`} aria-hidden>
      <Ground fences={state.fences} />
      <At cell={player} className={classes(styles.player, fate !== null && styles.fallen)}>
        <PlayerArt />
      </At>
      {everyMho.map(({ id, cell }) => (
        <At
          key={id}
          cell={cell}
          className={classes(styles.mho, state.fences[cell] && styles.zapped)}
        >
          <MhoArt
            dx={Math.sign(columnOf(player) - columnOf(cell))}
            dy={Math.sign(rowOf(player) - rowOf(cell))}
          />
        </At>
      ))}
      {zapped.map(({ id, cell }) => (
        <At key={`${moves} ${id}`} cell={cell}>
          <SparkArt />
        </At>
      ))}
      {fate && (
        <At cell={player}>
          {fate === 'touchedFence' && <SparkArt />}
          <circle r={23} className={styles.scene} />
        </At>
      )}
      {children}
    </svg>
  );
}
