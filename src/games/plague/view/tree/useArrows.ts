import { useEffect, useRef } from 'react';
import { ARROWS } from '../../../../ui/map/view';
import { openDialogs } from '../../../../ui/openDialogs';

/** A step to the side counts this many times one ahead. */
const SIDEWAYS_COST = 2;

function nextFrom(from: Element, nodes: HTMLElement[], [dx, dy]: number[]) {
  const start = from.getBoundingClientRect();
  return nodes
    .map((node) => {
      const { x, y } = node.getBoundingClientRect();
      const ahead = (x - start.x) * dx + (y - start.y) * dy;
      const aside = Math.abs((x - start.x) * dy + (y - start.y) * dx);
      return { node, ahead, cost: ahead + SIDEWAYS_COST * aside };
    })
    .filter(({ ahead }) => ahead > 1)
    .sort((a, b) => a.cost - b.cost)
    .at(0)?.node;
}

/** A `ref` for the graph, whose buttons the arrow keys then move through and choose. */
export function useArrows() {
  const graph = useRef<HTMLDivElement>(null);
  useEffect(() => {
    function step(event: KeyboardEvent) {
      const { code, target, altKey, ctrlKey, metaKey } = event;
      if (!(code in ARROWS) || altKey || ctrlKey || metaKey || openDialogs.get().length > 0) return;
      // The tabs and the scrolling details have their own use for arrows. Down leaves the tabs.
      const owners = code === 'ArrowDown' ? '[role=group]' : '[role=group], [type=radio]';
      if (target instanceof Element && target.matches(owners)) return;
      event.preventDefault();
      const nodes = [...(graph.current?.querySelectorAll('button') ?? [])];
      const from =
        nodes.find((node) => node === target) ??
        nodes.find((node) => node.matches('[aria-pressed=true]'));
      const next = from ? nextFrom(from, nodes, ARROWS[code]) : nodes.at(0);
      next?.focus();
      next?.click();
    }
    // Captured, to come before the map underneath.
    addEventListener('keydown', step, true);
    return () => removeEventListener('keydown', step, true);
  }, []);
  return graph;
}
