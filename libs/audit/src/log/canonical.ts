// The encoding that hashes cover: JSON with keys in order and no white space. Encoding is the audit's largest cost,
// and a log has few distinct lists of keys, so each list is sorted and quoted only once.

/** Everything that JSON would escape is outside this range. */
const NEEDS_CARE = /[^ !#-[\]-~]/;
const MAX_LAYOUTS = 10_000;

/** A tree with a branch for each key, in the order in which an object holds them. */
interface Layout {
  next: Map<string, Layout>;
  fields?: { label: string; index: number }[];
}

const root: Layout = { next: new Map() };
let layouts = 0;

function fieldsFor(keys: string[]): NonNullable<Layout['fields']> {
  if (layouts > MAX_LAYOUTS) {
    root.next.clear();
    layouts = 0;
  }
  let layout = root;
  for (const key of keys) {
    let next = layout.next.get(key);
    if (!next) {
      next = { next: new Map() };
      layout.next.set(key, next);
      layouts += 1;
    }
    layout = next;
  }
  return (layout.fields ??= keys
    .toSorted()
    .map((key) => ({ label: `${JSON.stringify(key)}:`, index: keys.indexOf(key) })));
}

/** For values as a store gives them back: parsed JSON, in which a field may also be `undefined`. */
export function canonical(value: unknown): string {
  if (typeof value === 'string') return NEEDS_CARE.test(value) ? JSON.stringify(value) : `"${value}"`;
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(canonical).join()}]`;
  const values: unknown[] = Object.values(value);
  let text = '';
  for (const { label, index } of fieldsFor(Object.keys(value))) {
    if (values[index] !== undefined) text += (text === '' ? '' : ',') + label + canonical(values[index]);
  }
  return `{${text}}`;
}
