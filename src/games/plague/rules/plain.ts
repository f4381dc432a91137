import { original, type Draft } from '@reduxjs/toolkit';

/**
 * The state behind an Immer draft. Each day's reducers build their result from it and return it
 * whole, which is many times faster than editing through drafts.
 */
export const plain = <T>(draft: T): T => original(draft as Draft<T>) as T;
