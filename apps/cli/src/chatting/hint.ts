import type { CaseView } from '@redress/customer';

/** How to answer the open question. Its own text lists the choices, and the server reads whatever is typed. */
export function hintFor({ asks, choices = [] }: CaseView): string | undefined {
  if (choices.length === 0) return undefined;
  return asks === 'quantity'
    ? 'Type how many, or answer in your own words.'
    : "Type a choice's number or name, or answer in your own words.";
}
