import {
  parse,
  TYPE,
  type MessageFormatElement,
  type PluralElement,
} from '@formatjs/icu-messageformat-parser';
import { FORMS } from '../../src/language/forms';
import type { Translation } from '../../src/language/intl';
import type { Descriptor } from '../../src/language/messages';

const within = (elements: MessageFormatElement[]): MessageFormatElement[] =>
  elements.flatMap((element) => [
    element,
    ...within('children' in element ? element.children : []),
    ...within(
      'options' in element ? Object.values(element.options).flatMap((one) => one.value) : [],
    ),
  ]);

const showsItsNumber = (name: string, elements: MessageFormatElement[]) =>
  within(elements).some(
    (one) => one.type === TYPE.pound || (one.type === TYPE.number && one.value === name),
  );

/** What a message shows or chooses by. A number may be a plural in one language, and plain in another. */
function partsOf(elements: MessageFormatElement[]): Set<string> {
  return new Set(
    within(elements).flatMap((one) => {
      if (one.type === TYPE.argument) return `{${one.value}}`;
      if (one.type === TYPE.number) return `{${one.value}, number}`;
      if (one.type === TYPE.tag) return `<${one.value}>`;
      if (one.type === TYPE.select)
        return `{${one.value}, select, ${Object.keys(one.options).sort().join(' ')}}`;
      if (one.type !== TYPE.plural) return [];
      const isShown = Object.values(one.options).some(({ value }) =>
        showsItsNumber(one.value, value),
      );
      return isShown ? `{${one.value}, number}` : [];
    }),
  );
}

const pluralsOf = (elements: MessageFormatElement[]) =>
  within(elements).filter((one) => one.type === TYPE.plural);

/** Spanish and Portuguese have a form for round millions, which differs only when they are spelt out. */
const COUNTS = Array.from({ length: 200 }, (_, count) => count);

const formsOf = ({ options }: PluralElement) =>
  Object.keys(options).filter((form) => !form.startsWith('='));

function pluralFaults(
  plural: PluralElement,
  source: MessageFormatElement[],
  rules: Intl.PluralRules,
): string[] {
  const { value: name, options } = plural;
  const given = formsOf(plural);
  const known: string[] = rules.resolvedOptions().pluralCategories;
  const unknown = given.filter((form) => !known.includes(form));
  const faults = unknown.map((form) => `has a plural form “${form}” that the language lacks`);
  // With no figure beside it, a word is only singular or plural.
  if (!showsItsNumber(name, options.other.value)) return faults;
  // "{cost, plural, =0 {Free} other {# DNA}}" has no word that follows the number.
  const isBare = (one: PluralElement) => one.value === name && formsOf(one).length === 1;
  if (isBare(plural) && pluralsOf(source).some(isBare)) return faults;
  const counts = COUNTS.filter((count) => !options[`=${count}`]);
  for (const form of known) {
    const covered = counts.filter((count) => rules.select(count) === form);
    if (covered.length > 0 && !options[form]) faults.push(`lacks the plural form “${form}”`);
    else if (covered.length > 1 && !showsItsNumber(name, options[form].value))
      faults.push(`has no # in “${form}”, which is for ${covered.slice(0, 2).join(' and ')} alike`);
  }
  return faults;
}

function messageFaults(english: string, text: string, rules: Intl.PluralRules, forms: string[]) {
  const [source, target] = [parse(english), parse(text)];
  const [wanted, found] = [partsOf(source), partsOf(target)];
  // A tag and a placeholder cannot share a name.
  const tags = forms.filter((form) => !wanted.has(`{${form}}`)).map((form) => `<${form}>`);
  const allowed = [...wanted, ...tags];
  const isNumber = (name: string) =>
    wanted.has(`{${name}, number}`) || pluralsOf(source).some(({ value }) => value === name);
  return [
    ...[...wanted].filter((part) => !found.has(part)).map((part) => `lacks ${part}`),
    ...[...found].filter((part) => !allowed.includes(part)).map((part) => `adds ${part}`),
    ...pluralsOf(target).flatMap((plural) =>
      isNumber(plural.value)
        ? pluralFaults(plural, source, rules)
        : `counts {${plural.value}}, which is no number`,
    ),
  ];
}

const PLACE = /^(world\.\w+\.\w+)\.inText$/;

/** What is missing or wrong in a catalogue, as a line for each fault. */
export function faultsOf(all: Descriptor[], translation: Translation, locale: string): string[] {
  const rules = new Intl.PluralRules(locale);
  const places = all.flatMap(({ id }) => PLACE.exec(id)?.[1] ?? []);
  const forms = FORMS.filter((form) => places.some((place) => translation[`${place}.${form}`]));
  const english = new Map(all.map(({ id, defaultMessage }) => [id, defaultMessage]));
  for (const place of places)
    for (const form of forms)
      english.set(`${place}.${form}`, `${form} ${english.get(`${place}.inText`)}`);

  const faults = [...english].flatMap(([id, source]) => {
    const text = translation[id];
    if (!text?.trim()) return `${id} is missing: ${source}`;
    try {
      return messageFaults(source, text, rules, forms).map((fault) => `${id} ${fault}: ${source}`);
    } catch (error) {
      return `${id} is not well formed (${String(error)}): ${source}`;
    }
  });
  const unused = Object.keys(translation).filter((id) => !english.has(id));
  return [...faults, ...unused.map((id) => `${id} is not a message`)];
}
