import type { CaseView } from '@redress/api';

/** How to answer the open offer or question. Its own text gives the terms or the choices. */
export function hintFor({ asks, choices = [], offers = [] }: CaseView): string | undefined {
  if (offers.some(({ status }) => status === 'open'))
    return 'Type /approve or /decline for exactly these terms, or answer in your own words.';
  if (choices.length === 0) return undefined;
  return asks === 'quantity'
    ? 'Type how many, or answer in your own words.'
    : "Type a choice's number or name, or answer in your own words.";
}
