import { GROUNDS, REASONS } from './labels';

const LABELS = new Map([...Object.entries(REASONS), ...Object.entries(GROUNDS)]);

/** A sentence from the log, with its codes in words and its generated ids cut short. Not for what people wrote. */
export const plainly = (sentence: string): string =>
  sentence
    .replace(' under direction version 0 (last known)', ' with no direction (the pull failed)')
    // The timeline gives a model call's figures a line of their own, and version 0 means that there is no direction.
    .replace(/ \([^()]*, prompt \w+, \d+ tokens in, [^()]*\)| under direction version 0/g, '')
    .replace(/^Customer (?:cus|guest)_[\da-f]{24} /, 'The customer ')
    .replace(/(?<![\w-])([A-Z_]+|[a-z]+_[a-z_]+)(?![\w-])/g, (code) => {
      const label = LABELS.get(code);
      return label === undefined ? code : `“${label.toLowerCase()}”`;
    })
    .replace(/\b((?:case|clm|exc|prompt|quo|ref|tkt)_[\da-f]{6})[\da-f]{18}\b\.?/g, '$1…');
