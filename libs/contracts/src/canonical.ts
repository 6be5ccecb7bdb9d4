// The encoding that hashes cover: JSON with keys in order and no white space. With a general library it was the
// largest cost of both an append and an audit. That cost grows with the number of pieces joined, and a log has few
// distinct lists of keys, so all that stands between two values is put together only once.

/** Everything that JSON would escape is outside this range. */
const NEEDS_CARE = /[^ !#-[\]-~]/;
const MAX_LAYOUTS = 10_000;

interface Field {
  /** Among the object's values. */
  index: number;
  /** What stands before the value, such as `,"id":`, for each thing that can come before it. */
  label: Labels;
  /** The same with the quote that opens a string. */
  stringLabel: Labels;
}

type Labels = [afterNothing: string, afterValue: string, afterOpenString: string];
const [NOTHING, VALUE, OPEN_STRING] = [0, 1, 2] as const;
const ENDINGS: Labels = ['{}', '}', '"}'];

/** `join` makes one piece, where `+` would keep three. */
function labelsOf(key: string, opening: string): Labels {
  const after = (before: string): string => [before, JSON.stringify(key), ':', opening].join('');
  return [after('{'), after(','), after('",')];
}

/** A tree with a branch for each key, in the order in which an object holds them. */
interface Layout {
  key: string;
  next: Map<string, Layout>;
  /** The branch last taken, which is nearly always the next one too. */
  recent?: Layout;
  fields?: Field[];
}

const newLayout = (key = ''): Layout => ({ key, next: new Map(), recent: undefined, fields: undefined });

let root = newLayout();
let layouts = 0;

function branchOf(layout: Layout, key: string): Layout {
  if (layout.recent?.key === key) return layout.recent;
  let branch = layout.next.get(key);
  if (!branch) {
    branch = newLayout(key);
    layout.next.set(key, branch);
    layouts += 1;
  }
  return (layout.recent = branch);
}

function fieldsFor(keys: string[]): Field[] {
  if (layouts > MAX_LAYOUTS) [root, layouts] = [newLayout(), 0];
  return (keys.reduce(branchOf, root).fields ??= keys
    .toSorted()
    .map((key) => ({ index: keys.indexOf(key), label: labelsOf(key, ''), stringLabel: labelsOf(key, '"') })));
}

function canonicalObject(record: object): string {
  const values: unknown[] = Object.values(record);
  let text = '';
  let last: typeof NOTHING | typeof VALUE | typeof OPEN_STRING = NOTHING;
  for (const { index, label, stringLabel } of fieldsFor(Object.keys(record))) {
    const value = values[index];
    if (typeof value === 'string' && !NEEDS_CARE.test(value)) {
      text = text + stringLabel[last] + value;
      last = OPEN_STRING;
    } else if (value !== undefined) {
      text = text + label[last] + canonical(value);
      last = VALUE;
    }
  }
  return text + ENDINGS[last];
}

/** For plain data. What JSON cannot hold is left out or null, as it is once stored. */
export function canonical(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'boolean' || (typeof value === 'number' && Number.isFinite(value)))
    return String(value);
  if (typeof value !== 'object' || value === null) return 'null';
  if (!Array.isArray(value)) return canonicalObject(value);
  let items = '';
  for (const item of value) items += items === '' ? canonical(item) : `,${canonical(item)}`;
  return `[${items}]`;
}
