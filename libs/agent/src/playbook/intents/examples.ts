import { CLAIM_EXAMPLES } from './claim-examples';
import { OTHER_EXAMPLES } from './other-examples';
import { REQUEST_EXAMPLES } from './request-examples';

const BY_INTENT = { ...CLAIM_EXAMPLES, ...REQUEST_EXAMPLES, other: OTHER_EXAMPLES };

export type Intent = keyof typeof BY_INTENT;

export const INTENTS = Object.keys(BY_INTENT).filter((key): key is Intent => key in BY_INTENT);

export const examplesOf = (intent: Intent): string[] =>
  BY_INTENT[intent].split('|').map((sentence) => sentence.trim());
