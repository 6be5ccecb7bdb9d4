import type { Opening, Reason } from '@redress/contracts';

const OPENINGS: [Opening, RegExp][] = [
  ['contacted_before', /\b(already (contacted|called|wrote|emailed)|third time|no (reply|response))\b/i],
  [
    'frustration',
    /\b(unacceptable|ridiculous|furious|angry|upset|frustrat(ed|ing)|fed up|disappointed|worst)\b/i,
  ],
];

/** How a reply begins. It changes no decision. */
export function openingFor(text: string, reason?: Reason): { opening?: Opening } {
  const [heard] = OPENINGS.find(([, words]) => words.test(text)) ?? [];
  if (heard) return { opening: heard };
  return reason && reason !== 'CANCEL' && reason !== 'CHANGED_MIND' ? { opening: 'sorry' } : {};
}

/** A yes with a condition is no consent, and turns nothing down either. */
export const isYesIf = (text: string): boolean =>
  /^\s*(yes|ok|okay|sure)\W+(only )?(if|as long as|provided)\b/i.test(text);

/** Such as "No, that is too little". The comma sets it apart from "no idea" and "no problem". */
export const opensWithNo = (text: string): boolean =>
  /^\s*(no|nope|no thanks|no thank you)\s*[,.!]/i.test(text);
