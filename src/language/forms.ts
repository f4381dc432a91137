/**
 * Some languages change a place's name, or join it to the word before. Their messages write
 * `<in>{place}</in>`, and their catalogues give each place these forms: "в России", "no Brasil".
 */
export const FORMS = ['in', 'to', 'from', 'of'] as const;

const PLACE_NAME = /^(world\.\w+\.\w+)\.(?:name|inText|atStart)$/;

/** Each tag puts every place that it holds into its form, so a list works too. */
export function formTags(messages: Record<string, string>) {
  const places = new Map(
    Object.entries(messages).flatMap(([id, name]) => {
      const place = PLACE_NAME.exec(id)?.[1];
      return place ? [[name, place]] : [];
    }),
  );
  // The longest first, or Nigeria would be taken for Niger.
  const names = [...places.keys()].sort((a, b) => b.length - a.length);
  const anyName = new RegExp(names.map((name) => name.replace(/[().]/g, '\\$&')).join('|'), 'g');
  const tagOf = (form: string) => (parts: unknown[]) =>
    parts.join('').replace(anyName, (name) => messages[`${places.get(name)}.${form}`] ?? name);
  return Object.fromEntries(FORMS.map((form) => [form, tagOf(form)]));
}
