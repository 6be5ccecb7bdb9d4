import { TOPIC_OF_REASON, isAnsweredTopic, type Meaning, type Topic } from '@redress/contracts';
import type { Setting } from './draft';
import { bestGuess } from './guessing/best-guess';
import { guessesIn } from './guessing/guesses';
import { TOPIC_OF_WISH, isForStaff } from './subjects';

/** The score from which a guess names a ticket's topic. */
const PLAUSIBLE = 0.35;

/** The playbook's best guess, for the ticket. */
export function readingOf(setting: Setting): Meaning | undefined {
  const guessed = guessesIn(setting.messages).find(({ score }) => score >= PLAUSIBLE)?.subject;
  const subject = [setting.draft.subject, guessed].find((each) => each && each !== 'person');
  return subject === 'thanks' ? { topic: subject } : subject && bestGuess(subject, setting);
}

export function topicOf({ reason, topic, wants }: Meaning = {}): Topic {
  if (reason) return TOPIC_OF_REASON[reason];
  if (wants && wants !== 'refund') return TOPIC_OF_WISH[wants];
  return topic && (isAnsweredTopic(topic) || isForStaff(topic)) ? topic : 'other';
}
