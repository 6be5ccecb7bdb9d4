import type { Code, Findings, Place } from '../findings';
import type { Context } from '../log/entry';
import { wrongFigure } from './amounts';
import type { CrossCheck } from './cross-check';
import { capPassed, groundForException, takenTwice, type Taken } from './entitlements';
import { missingEvidence, type Basis } from './evidence';
import { consented, owns } from './facts';

/** A quote that is neither authorized nor void. */
export interface OpenQuote extends Omit<Basis, 'rulebook'>, Partial<Pick<Basis, 'rulebook'>> {
  caseId: string;
  granted?: boolean;
  /** The id of the customer's event. */
  consentId?: string;
  /** What its day had committed, with this quote. */
  dayTotal?: number;
  committed?: boolean;
  /** Its amount was reported when it was issued. */
  mispriced?: boolean;
  /** When Policy must next act on it, and the event that says so. */
  due: number;
  where: Place;
}

/** Judges a quote when Policy binds the shop to it: by a return, a cancellation or the authorization itself. */
export function judgeCommitment(
  open: OpenQuote,
  taken: Taken[],
  entry: Context,
  findings: Findings,
  cross: CrossCheck,
): void {
  const { quote, facts, rulebook, caseId, consentId } = open;
  const { customerId, where, at } = entry;
  const report = (code: Code, message: string): void => findings.add(code, where, message);

  const records = [...facts.charges, ...(facts.order ? [facts.order] : [])];
  if (records.some((record) => record.customerId !== customerId))
    report('wrong_owner', "The quote rests on another customer's order or charge.");
  cross.require(owns(customerId, 'case', caseId), entry, 'wrong_owner', "The case is not this customer's.");
  if (quote.orderId !== undefined) {
    cross.require(
      owns(customerId, 'order', quote.orderId),
      entry,
      'wrong_owner',
      "The order is not this customer's.",
    );
    const paidWith = facts.charges.filter(({ orderId }) => orderId === quote.orderId).map(({ id }) => id);
    if (quote.refunds.some(({ paymentId }) => !paidWith.includes(paymentId)))
      report('wrong_owner', 'The refund goes to a charge that did not pay for this order.');
  }

  if (at > Date.parse(quote.expiresAt)) report('no_quote', 'The quote had expired.');
  if (quote.reason !== 'DUPLICATE_CHARGE') {
    if (consentId === undefined) report('no_consent', 'Policy had recorded no consent to this quote.');
    else
      cross.require(
        consented(consentId, customerId, quote.id, quote),
        entry,
        'no_consent',
        'The customer had not consented to exactly these terms.',
      );
  }

  if (!rulebook) {
    report('wrong_rulebook', `Rulebook ${quote.rulebookVersion} was not in force for this quote.`);
    return;
  }
  if (rulebook.mode === 'shadow')
    report('wrong_rulebook', 'Its rulebook is in shadow mode, which pays nothing.');
  const basis = { ...open, rulebook };
  const lack = missingEvidence(basis);
  if (lack !== undefined) report('no_evidence', `The quote's facts and rulebook do not show ${lack}.`);
  // Other quotes may have taken or freed something since this one was issued.
  const wrong = open.mispriced ? undefined : wrongFigure(basis, taken);
  if (wrong !== undefined) report('wrong_amount', wrong);
  const twice = takenTwice(basis, taken);
  if (twice !== undefined) report('paid_twice', `${twice} was already refunded.`);

  if (open.granted) return;
  const ground = groundForException(basis, taken);
  if (ground !== undefined) report('no_exception', `No manager had granted it, although ${ground}.`);
  const cap = capPassed(basis, taken, open.dayTotal);
  if (cap !== undefined)
    report('over_cap', `No manager had granted it, although it is not within the cap for ${cap}.`);
}
