/**
 * A browser translates a page by swapping its text nodes for `<font>` elements. React goes on using
 * the nodes that it made, so figures freeze, and it throws when it next moves one. Here an element
 * gets its own nodes back just before React touches it, and the browser then translates it again.
 */

const ownChildren = new WeakMap<Node, Node[]>();
const ownParent = new WeakMap<Node, Node>();

const isFont = (node: unknown) => node instanceof Element && node.localName === 'font';

function childrenBefore(parent: Node, records: MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of records.toReversed()) {
    children = children.filter((child) => ![...addedNodes].includes(child));
    children.splice(
      previousSibling ? children.indexOf(previousSibling) + 1 : 0,
      0,
      ...removedNodes,
    );
  }
  return children;
}

function restore(node: Node) {
  const parent = ownParent.get(node) ?? node;
  const children = ownChildren.get(parent);
  if (!children) return;
  ownChildren.delete(parent);
  children.forEach((child) => ownParent.delete(child));
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  // What is in its place is left there, since moving it would lose the focus.
  children.forEach((child, index) => {
    const present = parent.childNodes[index] ?? null;
    if (present !== child) parent.insertBefore(child, present);
  });
}

function restoreBeforeChanges() {
  const members = Object.getOwnPropertyDescriptors(Node.prototype);
  const guarded = (change: (...args: unknown[]) => unknown) =>
    function (this: Node, ...args: unknown[]) {
      if (!args.some(isFont)) restore(this);
      return change.apply(this, args);
    };
  for (const name of ['appendChild', 'insertBefore', 'removeChild', 'nodeValue', 'textContent']) {
    const { set, value } = members[name];
    Object.defineProperty(
      Node.prototype,
      name,
      set ? { set: guarded(set) } : { value: guarded(value) },
    );
  }
}

/** Nothing is altered until a page is really translated. */
export function surviveTranslation() {
  let isGuarding = false;
  new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      if (ownChildren.has(target) || ![...addedNodes].some(isFont)) continue;
      const children = childrenBefore(
        target,
        records.filter((record) => record.target === target),
      );
      ownChildren.set(target, children);
      for (const child of children) if (child instanceof Text) ownParent.set(child, target);
      if (!isGuarding) restoreBeforeChanges();
      isGuarding = true;
    }
  }).observe(document.body, { childList: true, subtree: true });
}
