import type { DEFAULT_TEMPLATES, TemplateName, Templates } from './defaults';
import { PLACEHOLDER } from './placeholders';

type PlaceholdersIn<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | PlaceholdersIn<Rest>
  : never;

/** A list of phrases fills its placeholder with one on each line. */
type Value = string | number | Phrase | Phrase[];

type ValuesOf<Name extends TemplateName> = Record<PlaceholdersIn<(typeof DEFAULT_TEMPLATES)[Name]>, Value>;

/** A template, and what fills it. */
export interface Phrase {
  name: TemplateName;
  values: Partial<Record<string, Value>>;
}

/** What one message says, in order. Plain text is the model's own words, and a list starts on a new line. */
export type Wording = readonly (Phrase | Phrase[] | string)[];

/** Does not compile unless every placeholder of the template gets a value. */
export function phrase<Name extends TemplateName>(
  name: Name,
  ...[values]: keyof ValuesOf<Name> extends never ? [values?: object] : [values: ValuesOf<Name>]
): Phrase {
  return { name, values: { ...values } };
}

export function render(templates: Templates, wording: Wording): { text: string; templates: TemplateName[] } {
  const used = new Set<TemplateName>();
  function textOf(value: Value = ''): string {
    if (typeof value !== 'object') return String(value);
    if (Array.isArray(value)) return value.map((line) => textOf(line)).join('\n');
    used.add(value.name);
    // One pass over the template alone, so a value is never searched for placeholders.
    return templates[value.name].replace(PLACEHOLDER, (_, name: string) => textOf(value.values[name]));
  }
  const parts = wording.map((part) => (Array.isArray(part) ? '\n' : '') + textOf(part));
  // What follows a list starts a new line.
  const text = parts
    .map((part) => part + (part.includes('\n') ? '\n' : ' '))
    .join('')
    .replaceAll(' \n', '\n')
    .trimEnd();
  return { text, templates: [...used] };
}
