import { NOW, aQuote, given } from '@redress/testing';
import { caseStream } from '../cases/case-stream';
import { templatesSent } from '../cases/case.suite';
import { awaitException, draftOffer, showOffer } from '../offers/proposals';
import { openCase } from './messages';
import { acceptHandoff, sendReply } from './replies';
import { requestTurn } from './turns';

const opened = given(caseStream, 'k').after((state) => openCase(state, 'c1', { text: 'hello' }));
const said = (story) => story.state.messages.at(-1).text;
const reply = (reply, framing?) =>
  opened.when((state) => sendReply(state, { turn: 1, reply, personal: { framing } }));
const proposed = (framing, decide = showOffer) =>
  opened.when((state) => decide(state, { turn: 1, quote: aQuote(), personal: { framing } }));
const order = { id: 'o1', status: 'SHIPPED', items: [{ name: 'Kettle' }] };

describe('framing', () => {
  it.each([undefined, 'none', 'sorry', 'frustration', 'contacted_before', 'thanks'])(
    'apologises once for a defect, with the opening %s',
    (opening) => expect(said(proposed({ opening })).match(/sorry/g)).toHaveLength(1),
  );

  it("goes around an offer, and leaves the offer's question last", () =>
    expect(said(proposed({ opening: 'sorry', before: 'What a pity.', after: 'Take your time.' }))).toMatch(
      /^What a pity\. This rests .* I can refund 86\.40 USD .* Take your time\. Shall I go ahead\?$/,
    ));

  it('is in a shadow draft, and in the word that a manager was asked', () => {
    expect(proposed({ opening: 'thanks' }, draftOffer).state.tickets[0].personal.text).toMatch(/^Thank you/);
    expect(said(proposed({ opening: 'thanks' }, awaitException))).toMatch(/^Thank you.*manager/);
  });

  it('starts a new line after a list', () =>
    expect(said(reply({ template: 'which_order', orders: [order] }, { after: 'No hurry.' }))).toMatch(
      /\n1\. Kettle \(order o1, .*\)\nNo hurry\.$/,
    ));

  it('is recorded with the templates of the message', () =>
    expect(reply({ template: 'how_can_i_help' }, { opening: 'thanks' }).events).toMatchObject([
      { data: { templates: ['opening_thanks', 'how_can_i_help'] } },
      { data: { awaitsReply: true } },
    ]));
});

describe('a customer who asks for a person after a denial', () => {
  const denial = { code: 'outside_window', reason: 'DEFECTIVE', orderId: 'o1', windowDays: 30 };
  const denied = opened.after((state) =>
    sendReply(state, { turn: 1, reply: { template: 'denial', denial } }),
  );
  const ticketAfter = (story) =>
    story.when((state) => acceptHandoff(state, { turn: 2, cause: 'customer_asked' })).state.tickets[0];

  it('gets a ticket that holds the denial', () => expect(ticketAfter(denied).denial).toEqual(denial));

  it('gets one about the offer, if one has been made since', () => {
    const ticket = ticketAfter(
      denied
        .after((state) => [requestTurn(state, { text: 'and my other order?' })])
        .after((state) => showOffer(state, { turn: 2, quote: aQuote() })),
    );
    expect([ticket.denial, ticket.offer.id]).toEqual([undefined, aQuote().id]);
  });
});

describe('where an order is', () => {
  const whereIs = (shipment) =>
    said(
      reply({
        template: 'order_status',
        orders: [{ ...order, shipments: [{ kind: 'original', ...shipment }] }],
      }),
    );

  it("is the carrier's last word", () =>
    expect(whereIs({ carrier: 'Northpost', last: { status: 'in_transit', at: NOW } })).toContain(
      'The last word from Northpost is that your parcel was in transit on 11 September 2026',
    ));

  it('is unknown where the carrier has said nothing', () =>
    expect(whereIs({})).toContain('no word from the carrier'));

  it('names no delivery time for a lost parcel', () => {
    expect(whereIs({ promisedBy: NOW })).toContain('delivery time');
    expect(whereIs({ promisedBy: NOW, last: { status: 'lost', at: NOW } })).not.toContain('delivery time');
  });
});

describe('where a refund is', () => {
  it.each([
    ['requested', /has not been paid/],
    ['unknown', /not confirmed/],
    ['pending', /still being processed.*re_1/],
    ['succeeded', /has been sent.*re_1/],
    ['failed', /has not reached you/],
  ])('is worded as %s and no further', (status, words) => {
    const refund = { id: 'r1', orderId: 'o1', amount: 8640, currency: 'USD', status, gatewayId: 're_1' };
    const text = said(reply({ template: 'refund_status', refunds: [refund] }));
    expect(text).toMatch(words);
    expect(text.includes('has been sent')).toBe(status === 'succeeded');
  });

  it('is not called sent when the shop made it', () => {
    const outsideRefunds = [{ orderId: 'o1', amount: 3000, currency: 'USD' }];
    expect(said(reply({ template: 'refund_status', outsideRefunds, orders: [order] }))).toMatch(
      /^Our records show a refund of 30\.00 USD for order o1 .* can't see here whether it has reached you/,
    );
  });

  it('follows a return that another case registered', () =>
    expect(
      said(reply({ template: 'refund_status', orders: [{ ...order, status: 'RETURN_REQUESTED' }] })),
    ).toMatch(/^A return is registered for order o1/));

  it('is said plainly to be none', () =>
    expect(templatesSent(reply({ template: 'refund_status', refunds: [] }))).toEqual([
      'refund_status_none',
      'refund_status_closing',
    ]));
});
