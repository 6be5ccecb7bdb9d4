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

/** No reply uses it, but a shop's file that names it must still load. */
export const isRetired = (name: unknown): boolean => name === 'denial_no_promise';
