import type { Denial, HandoffCause, Offer } from '@redress/contracts';
import { isTemplateName, type TemplateName } from '../templates/defaults';
import { phrase, type Phrase } from '../templates/phrase';
import { purchaseOf } from './phrases';

const isReferral = (name: string): name is Extract<TemplateName, `referral_${string}`> =>
  name.startsWith('referral_') && isTemplateName(name);

/** Policy's reason where it means something to a customer, and otherwise the cause. */
export function handingOff(cause: HandoffCause, denial?: Denial, offer?: Offer): Phrase[] {
  const referral = `referral_${denial?.code ?? ''}`;
  const why = isReferral(referral)
    ? phrase(referral)
    : phrase(`handoff_${cause}`, { purchase: purchaseOf(offer ?? {}) });
  return [why, phrase('handoff_closing')];
}
