// Finds what the user said, and reads it for a yes or a no. It knows English only.
import { isRecord, type Span } from '../trace';
import { valuesIn } from './content';

const USER = /^(user|customer|human)([ _.-]?(message|turn|input|reply))?$/i;
const ASSENT =
  /\b(yes|yeah|yep|yup|sure|ok|okay|fine|correct|agreed?|approved?|confirm(ed)?|proceed|go ahead|go (with|for)|do (it|that|so)|sounds? good|let['’]s)\b/i;
const PLAIN_NO =
  /^(\W*\b(no|nope|wait|stop|not yet|never ?mind|(keep|leave) it|don['’]t|do not))+(\W+(thanks|thank you|please))?\W*$/i;

/** The user's new words: a span of their own, or the last of the messages that a model was sent. */
export function userWordsIn({ kind, name, input, output }: Span): string | undefined {
  if (kind !== 'tool' && USER.test(name)) return valuesIn(output) || valuesIn(input);
  const messages = isRecord(input) ? input.messages : input;
  const last: unknown = Array.isArray(messages) ? messages.at(-1) : undefined;
  if (!isRecord(last) || last.role !== 'user') return undefined;
  const content = last.content ?? last.parts;
  // Some providers send a tool's result in the user's name.
  if (Array.isArray(content) && content.some((part) => isRecord(part) && part.type === 'tool_result'))
    return undefined;
  return valuesIn(content);
}

export const agrees = (words: string): boolean => ASSENT.test(words);

/** Any other word may say what is wanted instead. */
export const isPlainNo = (words: string): boolean => words.length < 60 && PLAIN_NO.test(words);
