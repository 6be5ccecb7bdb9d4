import {
  type Denial,
  type HandoffCause,
  type Offer,
  type ShopCause,
  type TicketWait,
  type Topic,
} from '@redress/contracts';
import { isTemplateName, type TemplateName } from '../templates/defaults';
import { phrase, type Phrase } from '../templates/phrase';
import { purchaseOf } from './phrases';
import { isOfRemedy, remedyNamed } from './remedies';

const isReferral = (name: string): name is Extract<TemplateName, `referral_${string}`> =>
  name.startsWith('referral_') && isTemplateName(name);

interface About {
  denial?: Denial;
  offer?: Offer;
  topic?: Topic;
  waitsFor?: TicketWait;
}

export const handingOff = (
  cause: HandoffCause | ShopCause,
  about: About,
  why: readonly Phrase[] = [whyHandedOff(cause, about)],
): Phrase[] => [...why, phrase('handoff_closing')];

/** Policy's reason where it means something to a customer, and otherwise the cause. */
export function whyHandedOff(
  cause: HandoffCause | ShopCause,
  { denial, offer, topic, waitsFor }: About,
): Phrase {
  if (waitsFor) return phrase('handoff_refund_waits');
  if (topic === 'harm' || topic === 'language') return phrase(`handoff_${topic}`);
  const referral = denial && referralOf(denial);
  if (referral) return referral;
  if (cause === 'needs_review' && topic && !denial) return phrase('handoff_not_handled');
  const purchase = purchaseOf(offer ?? {});
  const remedy = offer && remedyNamed(offer);
  const ofRemedy = `handoff_remedy_${cause}`;
  if (remedy && isTemplateName(ofRemedy)) return { name: ofRemedy, values: { remedy } };
  return phrase(`handoff_${cause}`, { purchase, remedy: remedy ?? purchase });
}

function referralOf(denial: Denial): Phrase | undefined {
  const ofRemedy = isOfRemedy(denial) ? [`referral_remedy_${denial.code}`] : [];
  const name = [...ofRemedy, `referral_${denial.code}`].find(isReferral);
  return name && phrase(name);
}
