import type { Denial, HandoffCause } from '@redress/contracts';
import { isTemplateName, type TemplateName } from '../templates/defaults';
import { phrase, type Phrase } from '../templates/phrase';

const isReferral = (name: string): name is Extract<TemplateName, `referral_${string}`> =>
  name.startsWith('referral_') && isTemplateName(name);

/** Policy's reason where it means something to a customer, and otherwise the cause. */
export function handingOff(cause: HandoffCause, denial?: Denial): Phrase[] {
  const referral = `referral_${denial?.code ?? ''}`;
  return [isReferral(referral) ? phrase(referral) : phrase(`handoff_${cause}`), phrase('handoff_closing')];
}
