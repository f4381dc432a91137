import { Languages } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { LANGUAGE_IDS, LANGUAGES, type LanguageId } from '../language/languages';
import { keepChoice, language, turnTo } from '../platform/language';
import { toast } from '../ui/toast';
import styles from './LanguagePicker.module.css';
import { LANGUAGE_PICKER } from './words';

/** Says whether the page has turned to the language, and tells the player if it could not. */
export const tryLanguage = (id: LanguageId) =>
  turnTo(id).catch(() => {
    toast(LANGUAGE_PICKER.couldNotLoad({ language: LANGUAGES[id].name }), 'problem');
    return false;
  });

/** A change builds the screen afresh, and the picker that made it takes the focus back. */
let inUse: string | undefined;

export function LanguagePicker({ place }: { place: 'home' | 'settings' }) {
  const [coming, setComing] = useState<LanguageId>();
  const field = useRef<HTMLSelectElement>(null);
  useEffect(() => {
    if (inUse !== place) return;
    inUse = undefined;
    field.current?.focus();
  }, [place]);

  async function choose(id: LanguageId) {
    setComing(id);
    if (id !== language.get()) inUse = place;
    if (await tryLanguage(id)) keepChoice(id);
    setComing((last) => (last === id ? undefined : last));
  }

  return (
    <label className={styles[place]}>
      <span className={place === 'home' ? 'visually-hidden' : undefined}>
        {LANGUAGE_PICKER.language()}
      </span>
      <Languages size={20} aria-hidden />
      <select
        ref={field}
        value={coming ?? language.get()}
        aria-busy={coming !== undefined}
        onChange={({ target }) => void choose(LANGUAGE_IDS[target.selectedIndex])}
      >
        {LANGUAGE_IDS.map((id) => (
          <option key={id} value={id} lang={id} translate="no">
            {LANGUAGES[id].name}
          </option>
        ))}
      </select>
    </label>
  );
}
