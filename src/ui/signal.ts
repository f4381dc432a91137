import { useSyncExternalStore } from 'react';
import type { Signal } from '../platform/signal';

export { signal, type Signal } from '../platform/signal';

export const useSignal = <T>({ subscribe, get }: Signal<T>) => useSyncExternalStore(subscribe, get);
