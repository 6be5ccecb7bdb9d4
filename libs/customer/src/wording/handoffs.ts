import type { Denial, HandoffCause, Offer, TicketWait, Topic } from '@redress/contracts';
import { isTemplateName, type TemplateName } from '../templates/defaults';
import { phrase, type Phrase } from '../templates/phrase';
import { purchaseOf } from './phrases';

const isReferral = (name: string): name is Extract<TemplateName, `referral_${string}`> =>
  name.startsWith('referral_') && isTemplateName(name);

interface About {
  denial?: Denial;
  offer?: Offer;
  topic?: Topic;
  waitsFor?: TicketWait;
}

export const handingOff = (cause: HandoffCause, about: About): Phrase[] => [
  whyHandedOff(cause, about),
  phrase('handoff_closing'),
];

/** Policy's reason where it means something to a customer, and otherwise the cause. */
function whyHandedOff(cause: HandoffCause, { denial, offer, topic, waitsFor }: About): Phrase {
  if (waitsFor) return phrase('handoff_refund_waits');
  const referral = `referral_${denial?.code ?? ''}`;
  if (topic === 'harm' || topic === 'language') return phrase(`handoff_${topic}`);
  if (isReferral(referral)) return phrase(referral);
  if (cause === 'needs_review' && topic && !denial) return phrase('handoff_not_handled');
  return phrase(`handoff_${cause}`, { purchase: purchaseOf(offer ?? {}) });
}
