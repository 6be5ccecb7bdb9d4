import type { Framing } from '@redress/contracts';
import { phrase, type Phrase, type Wording } from '../templates/phrase';
import type { Menu } from './choices';

/** What code has to say, in the parts that framing may go between. */
export interface Statement {
  /** The reply opens with an apology, unless the framing brings its own. */
  sorry?: boolean;
  body: readonly Phrase[];
  /** Stays last, so that a "yes" answers it and nothing else. */
  question?: Phrase | Phrase[];
  /** The choices that it lists. */
  menu?: Menu;
}

export function framed({ sorry, body, question }: Statement, framing: Framing = {}): Wording {
  return [...openingOf(framing, sorry), ...body, framing.after?.trim(), question].filter(
    (part) => part !== undefined,
  );
}

function openingOf({ opening = 'none', before }: Framing, sorry = false): Wording {
  if (before !== undefined) return [before.trim()];
  const apology = sorry ? [phrase('opening_sorry')] : [];
  if (opening === 'none') return apology;
  return opening === 'thanks' ? [phrase('opening_thanks'), ...apology] : [phrase(`opening_${opening}`)];
}
