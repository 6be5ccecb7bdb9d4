// Every sentence that a customer can be sent. A template's placeholders are those of its default.
import { CHOICES } from './defaults/choices';
import { CONVERSATION } from './defaults/conversation';
import { HANDOFFS } from './defaults/handoffs';
import { OFFERS } from './defaults/offers';
import { REFUNDS } from './defaults/refunds';
import { REMEDIES } from './defaults/remedies';
import { RETURNS } from './defaults/returns';

export const DEFAULT_TEMPLATES = {
  ...CONVERSATION,
  ...CHOICES,
  ...OFFERS,
  ...REMEDIES,
  ...RETURNS,
  ...REFUNDS,
  ...HANDOFFS,
} as const;

export type TemplateName = keyof typeof DEFAULT_TEMPLATES;
export type Templates = Readonly<Record<TemplateName, string>>;

export const isTemplateName = (name: unknown): name is TemplateName =>
  typeof name === 'string' && Object.hasOwn(DEFAULT_TEMPLATES, name);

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

/** No reply uses it, but a shop's file that names it must still load. */
export const isRetired = (name: unknown): boolean => name === 'denial_no_promise';
