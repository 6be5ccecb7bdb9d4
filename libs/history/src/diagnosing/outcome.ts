import type { RecordedTurn } from '@redress/agent';
import { isQuestion } from '@redress/contracts';
import { offerText } from '../sentences/remedies';

/** How a turn ended, and how far that took the customer, from 0 to 1. */
export interface CaseEnding {
  conclusion: string;
  score: number;
}

const SETTLED = 1;
const POSTPONED = 0.5;
const OVERRULED_COST = 0.5;

export const isProviderFailure = (cause: string): boolean =>
  cause.startsWith('model_') || cause === 'out_of_time';

export function outcomeOf(turn: RecordedTurn): CaseEnding {
  const { conclusion, score } = endOf(turn);
  const [cause] = turn.events.flatMap(({ type, data }) => (type === 'PlaybookTookOver' ? data.cause : []));
  if (cause === undefined) return { conclusion, score };
  return {
    conclusion: `${conclusion}, after the playbook took over (${cause})`,
    score: isProviderFailure(cause) ? score : score - score * OVERRULED_COST,
  };
}

function endOf({ events, after }: RecordedTurn): CaseEnding {
  for (const { type, data } of events) {
    if (type === 'RefundProposed') {
      const quote = after.turn.rulings.find((ruling) => ruling.quote?.id === data.quoteId)?.quote;
      return {
        conclusion: `Proposed ${quote ? `${offerText(quote)} for ${quote.reason}` : 'a refund'}`,
        score: SETTLED,
      };
    }
    if (type === 'HandoffRequested')
      return {
        conclusion: `Handed to a person: ${data.cause}`,
        score: data.cause === 'customer_asked' ? SETTLED : POSTPONED,
      };
    if (type === 'ReplyChosen' || type === 'TermsExplained') {
      const { template, denial } = data.reply;
      if (isQuestion(template)) return { conclusion: `Asked ${template}`, score: POSTPONED };
      return { conclusion: denial ? `Denied: ${denial.code}` : `Replied with ${template}`, score: SETTLED };
    }
  }
  return { conclusion: 'Not concluded', score: 0 };
}
