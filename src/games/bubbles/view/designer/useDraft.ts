import { useRef, useState } from 'react';
import { updateSingleton } from '../../../../saves/items';
import type { Content } from '../../data/kinds';
import { paint, revise, type Draft } from '../../rules/design';
import { draftFormat } from '../../formats';

/** The design in hand. Each change is stored at once, so it outlives a trial and a reload. */
export function useDraft(saved: Draft, isMirrored: boolean) {
  const [draft, setDraft] = useState(saved);
  // Pointer moves can come faster than renders.
  const latest = useRef(saved);
  const beforeStroke = useRef(saved);

  function change(edit: (draft: Draft) => Draft) {
    const next = edit(latest.current);
    latest.current = next;
    setDraft(next);
    void updateSingleton(draftFormat, () => next);
  }

  function paintCells(cells: number[], content: Content, isFirst: boolean) {
    if (isFirst) beforeStroke.current = latest.current;
    change(({ grid }) =>
      revise(
        beforeStroke.current,
        cells.reduce((sofar, cell) => paint(sofar, cell, content, isMirrored), grid),
      ),
    );
  }

  return { draft, change, paintCells };
}
