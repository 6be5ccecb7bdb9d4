import { derivedId, digest, type Quote, type Rulebook } from '@redress/contracts';
import type { Code, Findings, Place } from '../findings';
import type { Context } from '../log/entry';
import { wrongFigure } from './amounts';
import type { Basis } from './basis';
import type { CrossCheck } from './cross-check';
import { capPassed, takenTwice } from './entitlements';
import { missingEvidence } from './evidence';
import { claimedByStaff, consented, consentedToTerms, owns } from './facts';
import { groundForException } from './grounds';
import type { OpenQuote } from './open-quotes';
import { wrongRemedy } from './remedies';
import type { TakenQuotes } from './taken-quotes';

/** The digest of all that the customer was shown, which is the quote without Policy's own notes. */
function termsOf({
  rulebookVersion,
  needsConsent,
  exceptionFor,
  refunds,
  alternatives,
  partOf,
  ...shown
}: Quote): string {
  return derivedId('terms', digest(shown));
}

function mayOfferGoodwill({ quote, rulebook, staffClaim }: Basis): boolean {
  const own = rulebook.rules.GOODWILL?.limits.find(({ staff }) =>
    [`operator:${staff}`, `manager:${staff}`].includes(staffClaim?.actor ?? ''),
  );
  return quote.amount <= (own?.upTo[quote.currency] ?? 0);
}

/** Judges a quote when Policy binds the shop to it, by beginning the first step of its plan. */
export function judgeCommitment(
  open: OpenQuote,
  inForce: Rulebook[],
  takenQuotes: TakenQuotes,
  entry: Context,
  findings: Findings,
  cross: CrossCheck,
): void {
  const { quote, facts, rulebook, caseId, consentId, staffClaim } = open;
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

  if (quote.remedy !== undefined && consentId !== undefined)
    cross.require(
      consentedToTerms(consentId, termsOf(quote)),
      entry,
      'no_consent',
      'The consent does not repeat the digest of these terms.',
    );
  if (staffClaim)
    cross.require(
      claimedByStaff(staffClaim),
      entry,
      'no_authority',
      'No operator or manager had named this amount or asked to waive the window.',
    );

  if (!rulebook) {
    report('wrong_rulebook', `Rulebook ${quote.rulebookVersion} was not in force for this quote.`);
    return;
  }
  const breachesUnder = (book: Rulebook): Breach[] => [...breachesOf(open, book, takenQuotes, where)];
  const own = breachesUnder(rulebook);
  // A later rulebook that gives the same terms takes over a quote, and may allow what its own no longer would.
  const later = inForce.slice(inForce.indexOf(rulebook) + 1).map(breachesUnder);
  if (later.some((breaches) => breaches.length === 0)) return;
  for (const breach of own) report(...breach);
  const [, message] = own.length > 0 || inForce.includes(rulebook) ? [] : (later[0]?.[0] ?? []);
  if (message !== undefined) report('wrong_rulebook', `The rulebook had changed since the quote. ${message}`);
}

type Breach = [code: Code, message: string];

function* breachesOf(
  open: OpenQuote,
  rulebook: Rulebook,
  takenQuotes: TakenQuotes,
  where: Place,
): Iterable<Breach> {
  const { quote } = open;
  if (rulebook.mode === 'shadow')
    yield ['wrong_rulebook', 'Its rulebook is in shadow mode, which pays nothing.'];
  const basis = { ...open, rulebook };
  const lack = missingEvidence(basis);
  if (lack !== undefined) yield ['no_evidence', `The quote's facts and rulebook do not show ${lack}.`];
  const unlisted = wrongRemedy(basis);
  if (unlisted !== undefined) yield ['wrong_remedy', unlisted];
  if (quote.reason === 'GOODWILL' && !mayOfferGoodwill(basis))
    yield ['no_authority', 'The goodwill is not within the limit of whoever offered it.'];
  // Other quotes may have taken or freed something since this one was issued.
  const taken = takenQuotes.onSameRecords(where.stream, basis);
  const wrong = open.mispriced ? undefined : wrongFigure(basis, taken);
  if (wrong !== undefined) yield ['wrong_amount', wrong];
  const twice = takenTwice(basis, taken);
  if (twice !== undefined) yield ['paid_twice', `${twice} was already made good.`];

  if (open.granted) return;
  const ground = groundForException(basis, {
    taken,
    unprovenBefore: takenQuotes.unprovenBefore(where.stream, basis),
    besideUnknownAction: open.besideUnknownAction,
  });
  if (ground !== undefined) yield ['no_exception', `No manager had granted it, although ${ground}.`];
  const cap = capPassed(basis, takenQuotes.spentTowardsCap(where.stream, basis), open.dayTotal);
  if (cap !== undefined)
    yield ['over_cap', `No manager had granted it, although it is not within the cap for ${cap}.`];
}
