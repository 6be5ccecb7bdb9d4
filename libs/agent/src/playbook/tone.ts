import type { Reason } from '@redress/contracts';
import { anyOf } from './intents/phrases';
import { plainWordsOf } from './words';

const OPENINGS = [
  [
    'contacted_before',
    anyOf(
      'already contacted, already called, already wrote, already emailed, third time, no reply, no response',
    ),
  ],
  [
    'frustration',
    anyOf(
      'unacceptable, ridiculous, furious, angry, upset, frustrated, frustrating, fed up, disappointed, worst',
    ),
  ],
] as const;

/** How a reply begins. It changes no decision. */
export function openingFor(text: string, reason?: Reason): { opening?: string } {
  const words = plainWordsOf(text);
  const [heard] = OPENINGS.find(([, isIn]) => isIn(words)) ?? [];
  if (heard) return { opening: heard };
  return reason && reason !== 'CANCEL' && reason !== 'CHANGED_MIND' ? { opening: 'sorry' } : {};
}

/** Such as "No, that is too little". The comma sets it apart from "no idea" and "no problem". */
export const opensWithNo = (text: string): boolean =>
  /^\s*(no|nope|no thanks|no thank you)\s*[,.!]/i.test(text);

const oneThatWorks = anyOf('a working, one that works');

export const wantsOneThatWorks = (text: string): boolean => oneThatWorks(plainWordsOf(text));

/** Such as "also" or a closing "too", which set a further complaint apart from a correction. */
export const addsSomething = (text: string): boolean =>
  /\b(also|as well|another thing|one more thing)\b|\btoo\s*([,.!]|$)/i.test(text);

/** "I meant the blender", and not "I meant to add". */
export const correctsItself = (text: string): boolean => /\bI meant\b(?! to\b)/i.test(text);
