import { inCausalOrder } from './history';
import { paymentsSentence } from './sentences/payments';
import { offerText } from './sentences/remedies';
import { sentenceOf, timelineOf, totalsOf, wordsIn } from './timeline';

describe('a timeline', () => {
  it('puts a cause before its effect when clocks disagree', () => {
    const at = (id, second, causationId?) => ({
      service: id,
      envelope: { id, stream: id, revision: 0, time: `2026-01-01T00:00:0${second}Z`, causationId },
    });
    const ordered = inCausalOrder([at('effect', 1, 'cause'), at('cause', 2), at('earlier', 0)]);
    expect(ordered.map(({ service }) => service)).toEqual(['earlier', 'cause', 'effect']);
  });

  it('does not lay a failure at the gateway when it was never called', () => {
    const data = { refund: { id: 'r1', amount: 7900, currency: 'USD' }, cause: 'exceeds_payment' };
    expect(paymentsSentence({ type: 'RefundFailed', data }, 'ch_1')).toBe(
      'Refund r1 of 79.00 USD failed: exceeds payment.',
    );
  });

  it.each([
    [{ remedy: 'exchange', amount: 500 }, 'an exchange of 1 × M for 1 × L (5.00 USD back)'],
    [{ remedy: 'exchange', balanceDue: 500 }, 'an exchange of 1 × M for 1 × L (5.00 USD due)'],
    [{ remedy: 'reshipment' }, 'a reshipment of 1 × L'],
    [{ remedy: 'store_credit', credit: 900 }, '9.00 USD of store credit'],
    [{ remedy: 'order_edit' }, 'an edit that takes off 1 × M and adds 1 × L'],
  ])('words %j as what it is', (remedy, text) => {
    const units = (sku) => [{ sku, quantity: 1 }];
    expect(offerText({ items: units('M'), sends: units('L'), amount: 0, currency: 'USD', ...remedy })).toBe(
      text,
    );
  });

  it('shows an address among the personal words, and in no sentence', () => {
    const address = { line1: '1 Elm St', city: 'Boston', postalCode: '02108', country: 'US' };
    const action = { kind: 'change_address', orderId: 'o1' };
    const entry = {
      service: 'policy',
      event: {
        type: 'ShopActionAuthorized',
        actor: 'redress:policy',
        data: { action, personal: { address } },
      },
    };
    expect(sentenceOf(entry)).toBe('Policy authorized the shop to change the address on order o1.');
    expect(wordsIn(entry)).toBe('Address: 1 Elm St, Boston, 02108, US');
  });

  it('shows each model call, and adds them up', () => {
    const usage = { model: 'm', promptId: 'p1', inputTokens: 900, outputTokens: 40, latencyMs: 700 };
    const data = { planner: 'model', stage: 'plan', direction: { version: 3 }, usage };
    const step = {
      service: 'agent',
      envelope: { id: 'e', type: 'StepTaken', time: '2026-01-01T00:00:00Z', data },
      event: { type: 'StepTaken', data },
    };
    expect(timelineOf([step])[0]).toContain(
      'direction version 3 (m, prompt p1, 900 tokens in, 40 out, 700 ms)',
    );
    expect(totalsOf([step, step])).toContain('2 model calls: 1800 tokens in, 80 out, 1400 ms.');
  });
});
