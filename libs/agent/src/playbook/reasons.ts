import { REASONS, type Reason } from '@redress/contracts';
import { sentencesOf } from './clauses';
import type { Intent } from './intents/examples';

export const asReason = (intent?: Intent): Reason | undefined => REASONS.find((reason) => reason === intent);

export const asksForPerson = (text: string): boolean =>
  sentencesOf(text)
    .flat()
    .some(({ intent }) => intent === 'person');
