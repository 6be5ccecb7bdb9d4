import { TOPIC_OF_REASON, isAnsweredTopic, type Meaning, type Topic } from '@redress/contracts';
import type { Setting } from './draft';
import { bestGuess } from './guessing/best-guess';
import { guessesIn } from './guessing/guesses';
import { TOPIC_OF_WISH, isForStaff } from './subjects';

/** The score from which a guess names a ticket's topic. */
const PLAUSIBLE = 0.35;

/** The playbook's best guess, for the ticket. */
export function readingOf(setting: Setting): Meaning | undefined {
  const { draft, messages } = setting;
  const [guess] = guessesIn(messages);
  const subject = draft.subject === 'person' ? undefined : draft.subject;
  if (subject) return bestGuess(subject, setting);
  if (!guess || guess.score < PLAUSIBLE || guess.subject === 'person') return undefined;
  if (guess.subject === 'thanks') return { topic: 'thanks' };
  return bestGuess(guess.subject, setting);
}

export function topicOf({ reason, topic, wants }: Meaning = {}): Topic {
  if (reason) return TOPIC_OF_REASON[reason];
  if (wants && wants !== 'refund') return TOPIC_OF_WISH[wants];
  return topic && (isAnsweredTopic(topic) || isForStaff(topic)) ? topic : 'other';
}
