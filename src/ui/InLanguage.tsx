import { Fragment, type ReactNode } from 'react';
import { language } from '../platform/language';
import { useSignal } from './signal';
import { shownToast } from './toast';
import { carryOver } from './useLasting';

language.subscribe(() => {
  carryOver();
  shownToast.set(undefined);
});

/**
 * Builds its screens afresh when the language changes, since any of them may hold on to words.
 * What is open or half filled in comes back, as after a reload.
 */
export const InLanguage = ({ children }: { children: ReactNode }) => (
  <Fragment key={useSignal(language)}>{children}</Fragment>
);
