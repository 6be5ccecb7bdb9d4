import { derivedId } from '@redress/contracts';
import { anOrder, chargeFor, given } from '@redress/testing';
import { authorize } from '../authorizations/authorize';
import { recordConsent } from '../consent/consent';
import { receiveClaim, ruleOnClaim } from '../quotes/quoting';
import { remediesStream } from '../remedies/remedies';
import { DEFAULT_RULEBOOK } from './default-rulebook';
import { decidingVersionOf, publishRulebook, rulebookStream } from './rulebook-history';

const historyOf = (...changes) =>
  given(rulebookStream, 'shop').after(
    ...[{}, ...changes].map(
      (change) => (history) => publishRulebook(history, { ...DEFAULT_RULEBOOK, ...change }, 'A note.'),
    ),
  ).state;
const stopped = { paymentsStopped: true };
const longer = { offerValidHours: 48 };

it('makes no version of an unchanged rulebook', () => expect(historyOf({})).toHaveLength(1));

describe('a quote made under version 1', () => {
  const facts = { order: anOrder(), charges: [chargeFor(anOrder())] };
  const quoteId = derivedId('quo', 'c1', 'k1');
  const consented = given(remediesStream, 'c1').after(
    (remedies) =>
      receiveClaim(remedies, {
        caseId: 'case1',
        claimId: 'k1',
        claim: { reason: 'DEFECTIVE', orderId: 'o1' },
        byStaff: true,
      }),
    (remedies, now) => ruleOnClaim(remedies, 'k1', { facts, policy: decidingVersionOf(historyOf()), now }),
    (remedies) =>
      recordConsent(remedies, { caseId: 'case1', quoteId, orderId: 'o1', amount: 8640, currency: 'USD' }),
  );

  it.each([
    ['outlives a stop', [stopped], 1, 'RefundAuthorized'],
    ['outlives a stop and a resumption', [stopped, {}], 1, 'RefundAuthorized'],
    ['outlives a change that leaves its terms', [longer, { ...longer, ...stopped }], 2, 'RefundAuthorized'],
    ['outlives a change that was undone', [{ rules: {} }, {}], 3, 'RefundAuthorized'],
    ['is void in shadow mode', [{ mode: 'shadow' }], 2, 'QuoteVoided'],
  ])('%s', (_, changes, version, type) => {
    const policy = decidingVersionOf(historyOf(...changes));
    expect(policy.version).toBe(version);
    expect(
      consented.when((remedies, now) => authorize(remedies, quoteId, { facts, policy, now })).types,
    ).toEqual([type]);
  });
});
