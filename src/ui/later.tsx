import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';

/** A part of a screen whose code comes after the rest. Until then, `fallback` keeps its place. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  fallback?: ReactNode,
) {
  const Part = lazy(async () => ({ default: await load() }));
  return (props: Props) => (
    <Suspense fallback={fallback}>
      <Part {...props} />
    </Suspense>
  );
}
