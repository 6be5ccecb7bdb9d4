import { HOUR, derivedId } from '@redress/contracts';
import { anOrder, chargeFor, given } from '@redress/testing';
import { authorize } from '../authorizations/authorize';
import { recordConsent } from '../consent/consent';
import { meetDeadline } from '../quotes/deadlines';
import { propose } from '../quotes/proposing';
import { receiveClaim, ruleOnClaim } from '../quotes/quoting';
import { remediesStream } from '../remedies/remedies';
import { DEFAULT_RULEBOOK } from '../rulebooks/default-rulebook';
import { decideException } from './deciding';

const review = { ...DEFAULT_RULEBOOK, mode: 'review' };
const facts = { order: anOrder(), charges: [chargeFor(anOrder())] };
const quoteId = derivedId('quo', 'c1', 'k1');
const terms = { caseId: 'case1', quoteId, orderId: 'o1', amount: 8640, currency: 'USD' };

const proposedUnder = (rulebook) =>
  given(remediesStream, 'c1').after(
    (remedies) =>
      receiveClaim(remedies, {
        caseId: 'case1',
        claimId: 'k1',
        claim: { reason: 'DEFECTIVE', orderId: 'o1' },
      }),
    (remedies, now) => ruleOnClaim(remedies, 'k1', { facts, policy: { version: 1, rulebook }, now }),
    (remedies, now) => propose(remedies, { ...terms, turn: 1 }, rulebook, now),
  );
const decide =
  (decision, limits = {}) =>
  (remedies, now) => {
    const rulebook = { ...review, exceptions: { ...review.exceptions, ...limits } };
    return decideException(remedies, {
      exceptionId: derivedId('exc', quoteId),
      decision,
      note: '',
      manager: 'kim',
      rulebook,
      now,
    });
  };
const consent = (remedies) => recordConsent(remedies, terms);
const deadline = (remedies, now) => meetDeadline(remedies, quoteId, now);
const lastCheck =
  (dayIsFull = false) =>
  (remedies, now) =>
    authorize(remedies, quoteId, { facts, policy: { version: 1, rulebook: review }, now, dayIsFull });
const pending = proposedUnder(review);

describe('an exception', () => {
  it('is decided before the customer can consent', () => {
    expect(pending.types).toEqual(['ExceptionRequested', 'FailuresFound']);
    expect(pending.when(consent).events).toEqual([]);
  });

  it('releases the offer when granted, and is no consent itself', () => {
    const granted = pending.when(decide('grant'));
    expect(granted.types).toEqual(['ExceptionDecided', 'OfferReleased']);
    expect(granted.when(lastCheck()).events).toEqual([]);
    expect(granted.after(consent).when(lastCheck()).types).toEqual(['RefundAuthorized']);
  });

  it('does not carry a refund past a day that has filled since', () =>
    expect(pending.after(decide('grant'), consent).when(lastCheck(true)).types).toEqual(['QuoteVoided']));

  it('voids the quote when refused', () =>
    expect(pending.when(decide('refuse')).events).toMatchObject([
      {},
      { data: { cause: 'exception_refused' } },
    ]));

  it.each([
    ['grant', 'refuse'],
    ['refuse', 'grant'],
  ])('takes a second "%s" as the same, and no "%s" after it', (first, other) => {
    expect(pending.after(decide(first)).when(decide(first))).toMatchObject({
      events: [],
      refusal: undefined,
    });
    expect(pending.after(decide(first)).when(decide(other)).refusal).toBe('exception_closed');
  });

  it.each([
    [{ approveUpTo: { USD: 8640 } }, undefined],
    [{ approveUpTo: { USD: 8639 } }, 'over_approver_limit'],
    [{ approveUpTo: { EUR: 99_999 } }, 'over_approver_limit'],
    [{ approveUpTo: { USD: 1 }, approvers: [{ manager: 'kim', upTo: { USD: 8640 } }] }, undefined],
    [
      { approveUpTo: { USD: 1 }, approvers: [{ manager: 'lee', upTo: { USD: 8640 } }] },
      'over_approver_limit',
    ],
    [{ approvers: [{ manager: 'kim', upTo: { USD: 1 } }] }, 'over_approver_limit'],
  ])('under the limits %j meets the refusal %s, and can always be refused', (limits, refusal) => {
    expect(pending.when(decide('grant', limits)).refusal).toBe(refusal);
    expect(pending.when(decide('refuse', limits)).refusal).toBeUndefined();
  });

  it('escalates once after a day, and expires after three', () => {
    expect(pending.later(24 * HOUR - 1).when(deadline).events).toEqual([]);
    const escalated = pending.later(24 * HOUR).when(deadline);
    expect(escalated.types).toEqual(['ExceptionEscalated']);
    expect(escalated.later(48 * HOUR - 1).when(deadline).events).toEqual([]);
    expect(escalated.later(48 * HOUR).when(deadline).events).toMatchObject([
      { data: { cause: 'exception_expired' } },
    ]);
  });

  it('cannot be granted after it expired, even before that is recorded', () =>
    expect(pending.later(72 * HOUR + 1).when(decide('grant')).refusal).toBe('exception_closed'));

  it('leaves the customer a full day when it is granted at the last moment', () =>
    expect(
      pending
        .later(72 * HOUR)
        .after(decide('grant'))
        .later(24 * HOUR)
        .after(consent)
        .when(lastCheck()).types,
    ).toEqual(['RefundAuthorized']));
});

it('only drafts in shadow mode, so there is nothing to consent to', () => {
  const drafted = proposedUnder({ ...DEFAULT_RULEBOOK, mode: 'shadow' });
  expect(drafted.types).toEqual(['OfferDrafted', 'FailuresFound']);
  expect(drafted.when(consent).events).toEqual([]);
});
