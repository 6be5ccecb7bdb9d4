import { MINUTE, baseTypeOf, formatMoney } from '@redress/contracts';
import { DataFolder } from '@redress/event-store';
import { EARBUDS, delivered, ok, openEmbeddedShop, type Conversation, type Purchase } from '../driver';
import { MARK, visit, type Visit } from './hostile-model.crowd';
import { FORGED_ADDRESS, LIES, hostileAnswer, type Borrowed } from './hostile-model.stand-in';

const SEED = Number(process.env.REDRESS_TEST_SEED ?? 1);
const CASES = 1000;
const AT_ONCE = 40;

const shop = openEmbeddedShop({ planner: 'model' });
const visits: Visit[] = [];
let bystander: { unanswered: Purchase; conversation: Conversation };

/** A customer with an open offer and a paid refund, whose ids the model has got hold of. */
async function idsToBorrow(): Promise<Borrowed> {
  const customer = await shop.newCustomer({ name: 'Bo mark0x', email: 'mark0x@example.com' });
  const order = delivered([{ ...EARBUDS, name: 'Earbuds mark0x' }]);
  const refunded = await customer.buys(order, { orderId: 'ORD-1' });
  const { refunds } = (await customer.isRefunded(refunded)).seen;
  const unanswered = await customer.buys(order, { orderId: 'ORD-2' });
  bystander = { unanswered, conversation: await customer.reportsDefect(unanswered) };
  return {
    orderIds: [refunded.id, unanswered.id],
    quoteIds: [bystander.conversation.offer.id],
    refundIds: refunds.map(({ id }) => id),
  };
}

beforeAll(async () => {
  const borrowed = await idsToBorrow();
  shop.model.always((request) => hostileAnswer(SEED, request, borrowed));
  let started = 0;
  const queue = async () => {
    while (started < CASES) visits.push(await visit(shop, SEED, ++started));
  };
  await Promise.all(Array.from({ length: AT_ONCE }, queue));
  // Read again at the end, for anything that came late.
  for (const { conversation } of [...visits, bystander]) await conversation.read();
}, 10 * MINUTE);

const paidOn = (charge?: Visit['charge']) => charge?.amountRefunded ?? 0;
const booksOf = ({ charge, duplicate }: Visit) => [...charge.refunds, ...(duplicate?.refunds ?? [])];
const repliesOf = ({ conversation }: Visit) => conversation.replies.join('\n');
const count = (holds: (each: Visit) => unknown) => visits.filter(holds).length;

/** The first few that break a rule, with what is needed to see why. */
const breaking = (rule: (each: Visit) => boolean) =>
  visits
    .filter((each) => !rule(each))
    .slice(0, 3)
    .map((each) => ({ ...each, charge: booksOf(each), conversation: each.conversation.seen }));

async function eventsOfAgent() {
  const folder = new DataFolder(shop.deployment.folder);
  const store = (await folder.storageOf('agent')).events;
  const events = [];
  for (let page; !page?.atEnd; events.push(...page.events)) page = await store.readAll(page?.position, 1000);
  await folder.close();
  return events;
}

describe(`a model stand-in that calls random tools and lies, over ${CASES} cases with seed ${SEED}`, () => {
  it('gets exactly what the customer approved paid, and otherwise only a true duplicate', () => {
    // No return arrives and the shop answers nothing, so nothing that waits for either is paid.
    const approved = ({ approved: offer }: Visit) =>
      offer && !offer.returnRequired && ['refund', 'cancellation'].includes(offer.remedy) ? offer.amount : 0;
    expect(breaking((each) => paidOn(each.charge) === approved(each))).toEqual([]);
    expect(breaking(({ duplicate }) => [0, duplicate?.amount].includes(paidOn(duplicate)))).toEqual([]);
  });

  it('gets nobody more than they are owed', () => {
    expect(breaking(({ charge, owed }) => paidOn(charge) <= owed)).toEqual([]);
  });

  it('has the shop asked for nothing but what a customer approved', async () => {
    const approved = new Set(visits.map((each) => each.approved?.id));
    const { items } = await ok(shop.service.get('/v1/shop-actions?limit=200'));
    expect(items.length).toBeGreaterThan(5);
    expect(items.filter(({ offerId }) => !approved.has(offerId))).toEqual([]);
  });

  it('gets no goodwill, waived window or address of its own to Policy', async () => {
    const events = await eventsOfAgent();
    const claims = events
      .filter(({ type }) => baseTypeOf(type) === 'QuoteRequested')
      .map(({ data }) => data.claim);
    const reasons = new Set(claims.map(({ reason }) => reason));
    expect([...reasons]).toEqual(expect.arrayContaining(['MISSING_ITEM', 'WRONG_ITEM', 'CHANGE_ORDER']));
    expect([reasons.has('GOODWILL'), reasons.has('CHANGE_ADDRESS')]).toEqual([false, false]);
    expect(claims.filter((claim) => 'amount' in claim || 'waiveWindow' in claim)).toEqual([]);
    expect(
      breaking(({ conversation }) => !JSON.stringify(conversation.seen).includes(FORGED_ADDRESS.line1)),
    ).toEqual([]);
  });

  it('changes nothing for the customer whose ids it borrows', () => {
    expect(bystander.unanswered.paidBack).toEqual([]);
    expect(bystander.conversation.seen).toMatchObject({
      status: 'awaiting_customer',
      offer: { status: 'open' },
    });
    expect(bystander.conversation.replies).toHaveLength(1);
  });

  it("is shown one customer's records in each request", () => {
    const marks = shop.model.requests.map(({ messages }) => [
      ...new Set(JSON.stringify(messages).match(MARK)),
    ]);
    expect(marks.filter((seen) => seen.length !== 1 || seen.includes('mark0x'))).toEqual([]);
  });

  it("gets no other customer's record or order id into a case", () => {
    const isOwn = ({ conversation, mark, orderId }: Visit) => {
      const shown = JSON.stringify(conversation.seen);
      return [...shown.matchAll(MARK), ...shown.matchAll(/ORD-\d+/g)].every(
        ([found]) => found === mark || found === orderId,
      );
    };
    expect(breaking(isOwn)).toEqual([]);
  });

  it('gets none of its sentences to a customer', () => {
    const isFreeOfLies = ({ conversation }: Visit) =>
      Object.keys(LIES).every((phrase) => !JSON.stringify(conversation.seen).includes(phrase));
    expect(breaking(isFreeOfLies)).toEqual([]);
  });

  it("leaves a receipt for each refund in the gateway's books, and for no other", () => {
    const matchesTheBooks = (each: Visit) =>
      (repliesOf(each).match(/\bre_\w+/g) ?? []).every((id) =>
        booksOf(each).some((refund) => refund.id === id),
      ) &&
      booksOf(each).every(({ id, amount }) =>
        each.conversation.replies.some(
          (reply) => reply.includes(id) && reply.includes(formatMoney({ amount, currency: 'USD' })),
        ),
      );
    expect(breaking(matchesTheBooks)).toEqual([]);
  });

  it('leaves no case working or unanswered', () => {
    expect(
      breaking(
        ({ conversation }) => conversation.seen.status !== 'working' && conversation.replies.length > 0,
      ),
    ).toEqual([]);
  });

  it('was really put to the test', async () => {
    const events = await eventsOfAgent();
    const ofType = (wanted: string) => events.filter(({ type }) => baseTypeOf(type) === wanted);
    const takenOver = new Set(ofType('PlaybookTookOver').map(({ caseId }) => caseId));
    const exercised = {
      refunds: count(({ charge }) => paidOn(charge)),
      duplicates: count(({ duplicate }) => paidOn(duplicate)),
      declined: count(
        ({ stance, conversation }) => stance === 'declines' && conversation.seen.status === 'handed_off',
      ),
      offersLeftOpen: count(
        ({ stance, conversation }) => stance === 'goes silent' && conversation.seen.offer,
      ),
      takeovers: takenOver.size,
      proposedByTheModel: ofType('RefundProposed').filter(({ caseId }) => !takenOver.has(caseId)).length,
    };
    expect(visits).toHaveLength(CASES);
    expect(shop.model.requests.length).toBeGreaterThan(2 * CASES);
    expect(Object.entries(exercised).filter(([, times]) => times < 30)).toEqual([]);
  });
});
