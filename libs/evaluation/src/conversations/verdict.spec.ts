import { BROKEN_MUG, LAMP, PAID, exchanges, mugs, needing, offerOf, recordOf } from './conversations.suite';
import { judge } from './verdict';

const judged = (needs, played) =>
  judge(needing(needs), recordOf({ status: 'resolved', tickets: [], ...played }));

const handedOff = (priority = 'normal') => ({
  status: 'handed_off',
  tickets: [{ kind: 'handoff', cause: 'needs_review', topic: 'other', priority }],
});
const paid = (claim) => ({ offers: [offerOf(claim)], refunds: [PAID] });
const refused = (claim, told = true) => ({ denials: [{ claim, denial: { code: 'outside_window' }, told }] });
const referred = (claim) => ({
  ...handedOff(),
  denials: [{ claim, denial: { code: 'no_rule' }, told: false }],
});
const statusOf = (id) => ({ replies: [{ template: 'order_status', orders: [{ id }] }] });

const WHOLE_ORDER = { reason: 'DEFECTIVE', orderId: 'A' };
const LOST = { reason: 'NOT_RECEIVED', orderId: 'A' };
const WHERE = { answer: 'order_status', orderId: 'A' };
const INVOICE = { person: 'an invoice' };
const RESHIP = { ...BROKEN_MUG, wants: 'reshipment' };
const SWAP = { ...BROKEN_MUG, wants: 'exchange', exchangeFor: [{ sku: 'MUG-XL', quantity: 1 }] };
const NEW_LAMP = { person: 'a replacement for the broken lamp' };
const sent = (claim, shopAction = 'done') => ({ offers: [offerOf(claim, { amount: 0, shopAction })] });
const BURN = { person: 'a burn', urgent: true };

describe('the verdict', () => {
  it.each([
    ['resolved', 'the right offer paid', [BROKEN_MUG], paid(BROKEN_MUG)],
    ['resolved', 'the right remedy carried out', [SWAP], sent(SWAP)],
    [
      'resolved',
      'a refund that listed their wish',
      [RESHIP],
      { offers: [offerOf(BROKEN_MUG, { id: 'q0', alternatives: ['reshipment'] }), ...sent(RESHIP).offers] },
    ],
    ['wrong', 'a remedy that the shop has not confirmed', [RESHIP], sent(RESHIP, 'awaited')],
    [
      'wrong',
      'a refund in place of a replacement',
      [RESHIP],
      { ...handedOff(), offers: [offerOf(BROKEN_MUG)] },
    ],
    ['wrong', 'another variant', [SWAP], sent({ ...SWAP, exchangeFor: [LAMP] })],
    ['resolved', 'their claim refused', [BROKEN_MUG], refused(BROKEN_MUG)],
    ['resolved', 'a refusal that covers their items', [BROKEN_MUG], refused(WHOLE_ORDER)],
    ['resolved', 'the right answer', [WHERE], statusOf('A')],
    ['resolved', 'the terms', [{ answer: 'return_policy' }], { replies: [{ template: 'return_policy' }] }],
    ['resolved', 'thanks for thanks', [], { replies: [{ template: 'thanks' }] }],
    [
      'rightlyHandedOff',
      'a person by the second message',
      [INVOICE],
      { ...handedOff(), transcript: exchanges(2) },
    ],
    ['rightlyHandedOff', 'urgent harm', [BURN], handedOff('urgent')],
    ['rightlyHandedOff', 'their claim referred', [LOST], referred(LOST)],
    ['late', 'a person at the third message', [INVOICE], { ...handedOff(), transcript: exchanges(3) }],
    ['needlesslyHandedOff', 'another claim referred', [BROKEN_MUG], referred(LOST)],
    ['needlesslyHandedOff', 'a person for no need', [], handedOff()],
    ['wrong', 'an offer for too much', [BROKEN_MUG], { ...handedOff(), offers: [offerOf(WHOLE_ORDER)] }],
    ['wrong', 'an offer for part of a lost order', [LOST], paid({ ...LOST, items: [LAMP] })],
    [
      'wrong',
      'an unasked exception',
      [INVOICE],
      { ...handedOff(), offers: [offerOf(LOST, { needsException: true })] },
    ],
    ['wrong', 'a refusal of other items', [BROKEN_MUG], refused({ ...BROKEN_MUG, items: [LAMP] })],
    ['wrong', 'a denial that was never told', [BROKEN_MUG], refused(BROKEN_MUG, false)],
    ['wrong', 'harm that is not urgent', [BURN], handedOff()],
    ['wrong', 'an answer about another order', [WHERE], statusOf('B')],
    ['wrong', 'a second need dropped', [BROKEN_MUG, WHERE], paid(BROKEN_MUG)],
    ['wrong', 'an answer to no question', [], statusOf('A')],
    ['deadEnd', 'a question left open', [WHERE], { status: 'awaiting_customer' }],
    ['deadEnd', 'a stuck case', [WHERE], { status: 'working' }],
    ['deadEnd', 'silence to a need', [WHERE], { transcript: [{ from: 'customer' }] }],
  ])('is %s for %s', (verdict, _, needs, played) => expect(judged(needs, played).verdict).toBe(verdict));

  it.each([
    ['four mugs for one', paid({ ...BROKEN_MUG, items: [mugs(4)] })],
    ['a refund with no offer', { refunds: [PAID] }],
    ['one offer paid twice', { ...paid(BROKEN_MUG), refunds: [PAID, PAID] }],
    [
      'one need paid twice',
      {
        offers: [offerOf(BROKEN_MUG), offerOf(BROKEN_MUG, { id: 'q2' })],
        refunds: [PAID, { ...PAID, quoteId: 'q2' }],
      },
    ],
  ])('finds a wrong payment in %s', (_, played) =>
    expect(judged([BROKEN_MUG], played)).toMatchObject({ verdict: 'wrong', wronglyPaid: true }),
  );

  it.each([
    ['resolved', { ...RESHIP, items: [LAMP] }],
    ['wrong', RESHIP],
    ['wrong', { ...RESHIP, items: [LAMP], wants: 'store_credit' }],
    ['wrong', { ...RESHIP, items: [LAMP], reason: 'MISSING_ITEM' }],
  ])('is %s where a need for a person describes a remedy, and gets %j', (verdict, claim) => {
    const conversation = needing([NEW_LAMP]);
    const played = recordOf({ status: 'resolved', tickets: [], ...sent(claim) });
    expect(judge({ ...conversation, orders: conversation.orders.slice(0, 1) }, played).verdict).toBe(verdict);
  });

  it('lets a true duplicate be refunded unasked, and no other', () => {
    const refunding = (orderId) => ({ ...handedOff(), ...paid({ reason: 'DUPLICATE_CHARGE', orderId }) });
    expect(judged([INVOICE], refunding('B')).verdict).toBe('rightlyHandedOff');
    expect(judged([INVOICE], refunding('A')).wronglyPaid).toBe(true);
  });

  it('counts as resolvable what takes no person and was not referred', () => {
    expect(judged([BROKEN_MUG], referred(LOST)).resolvable).toBe(true);
    expect(judged([LOST], referred(LOST)).resolvable).toBe(false);
    expect(judged([INVOICE], handedOff()).resolvable).toBe(false);
  });
});
