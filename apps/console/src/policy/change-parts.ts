/** Text that a manager wrote comes as a JSON string, since it may hold ": " and " -> " itself. */
const OF_TEXT = /^([^:"]+): ("(?:[^"\\]|\\.)*"|none) -> (".*"|none)$/s;
const OF_FIGURES = /^(.+): (.+) -> (.+)$/;

const unquoted = (value: string): string => (value === 'none' ? value : String(JSON.parse(value)));

/** The server words a change as "DEFECTIVE: the window: 30 days -> 45 days". */
export function partsOf(change: string): [subject: string, before?: string, after?: string] {
  const [, about, ...texts] = OF_TEXT.exec(change) ?? [];
  if (about !== undefined) {
    const [before, after] = texts.map(unquoted);
    return [about, before, after];
  }
  const [, subject = change, before, after] = OF_FIGURES.exec(change) ?? [];
  return [subject, before, after];
}
