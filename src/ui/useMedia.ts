import { useMemo, useSyncExternalStore } from 'react';

export function useMedia(query: string): boolean {
  const [subscribe, matches] = useMemo(() => {
    const media = matchMedia(query);
    const watch = (onChange: () => void) => {
      media.addEventListener('change', onChange);
      return () => media.removeEventListener('change', onChange);
    };
    return [watch, () => media.matches] as const;
  }, [query]);
  return useSyncExternalStore(subscribe, matches);
}

export const usePrefersStillness = () => useMedia('(prefers-reduced-motion: reduce)');

export const useIsPhone = () => useMedia('(max-width: 600px)');
