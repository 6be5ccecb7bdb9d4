import { DEFAULT_TEMPLATES, type TemplateName } from './defaults';

export const PLACEHOLDER = /\{([^{}]*)\}/g;

export const placeholdersIn = (text: string): string[] => [
  ...new Set([...text.matchAll(PLACEHOLDER)].map(([, name = '']) => name)),
];

/** Without these placeholders a customer could not tell what they agree to, or trace their money. */
const ESSENTIAL = new Set([
  'amount',
  'order',
  'purchase',
  'reference',
  'choices',
  'number',
  'label',
  'claim',
  'goods',
  'sends',
  'destination',
  'remedy',
]);

/** Shops' files hold these without the placeholders that their defaults have since gained. */
const NOTHING_REQUIRED: readonly TemplateName[] = ['handoff_consent_withdrawn'];

export const requiredIn = (name: TemplateName): string[] =>
  NOTHING_REQUIRED.includes(name)
    ? []
    : placeholdersIn(DEFAULT_TEMPLATES[name]).filter((placeholder) => ESSENTIAL.has(placeholder));
