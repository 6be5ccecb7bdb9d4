import { configure } from 'safe-stable-stringify';

// By default the library would write a placeholder for a cycle, which JSON cannot store.
const stringify = configure({ circularValue: TypeError });

/** The encoding that hashes cover: JSON with keys in order and no white space. */
export const canonical = (value: unknown): string => stringify(value) ?? 'null';
