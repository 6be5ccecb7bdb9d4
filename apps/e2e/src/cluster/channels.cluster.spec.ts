import { OUTBOUND, SERVICES, parse } from '@redress/contracts';
import { callsTool, serveOnLoopback, toolResultsIn, until } from '@redress/testing';
import { Kafka, Partitioners, logLevel } from 'kafkajs';
import { ClusterDeployment, EARBUDS, Shop, delivered, ok, pending, sharedServers } from '../driver';

const TRACE = '4bf92f3577b34da6a3ce929d0e0e4736';
const TEXT = 'my earbuds are broken, the left one is dead';

const shop = new Shop<ClusterDeployment>();
const kafka = new Kafka({ brokers: sharedServers().brokers.split(','), logLevel: logLevel.NOTHING });
const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner });
const listener = kafka.consumer({ groupId: `shop-${Math.random()}`, maxWaitTimeInMs: 200 });
const heard = [];
const spans = [];
let customer, collector;

/** A stand-in for an OTLP collector. */
async function collect({ body }) {
  for (const { resource, scopeSpans } of JSON.parse(body).resourceSpans) {
    const service = resource.attributes.find(({ key }) => key === 'service.name').value.stringValue;
    spans.push(...scopeSpans.flatMap((scope) => scope.spans).map((span) => ({ ...span, service })));
  }
  return { status: 200, body: {} };
}

const topic = (name) => `${shop.deployment.namespace}.${name}.v1`;
const publish = (name, type, data, attributes = {}) => {
  const event = { specversion: '1.0', source: '/shop', id: 'same', type, data, ...attributes };
  const headers = { 'content-type': 'application/cloudevents+json' };
  return producer.send({
    topic: topic(name),
    messages: [{ key: customer.id, headers, value: JSON.stringify(event) }],
  });
};
const hears = (type, holds = (_data) => true) =>
  until(type, () => heard.find(({ event }) => event.type === type && holds(event.data))?.event.data);

/** The sum over the replicas, or undefined while none of them can measure it. */
async function metric(service, pattern) {
  const pages = shop.deployment
    .replicasOf(service)
    .map(async ({ url }) => (await fetch(`${url}/metrics`)).text());
  const lines = (await Promise.all(pages))
    .join('')
    .split('\n')
    .filter((line) => pattern.test(line));
  if (lines.length === 0) return undefined;
  return lines.reduce((total, line) => total + Number(line.split(' ').at(-1)), 0);
}

beforeAll(async () => {
  collector = await serveOnLoopback(collect);
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: collector.url,
    OTEL_BSP_SCHEDULE_DELAY: '200',
  };
  await shop.open((settings) => new ClusterDeployment(settings, sharedServers()), { planner: 'model', env });
  customer = await shop.newCustomer();
  await producer.connect();
  await listener.subscribe({ topics: OUTBOUND.map((channel) => topic(channel.topic)), fromBeginning: true });
  await listener.run({
    eachMessage: async ({ topic, message }) =>
      void heard.push({ topic, key: String(message.key), event: JSON.parse(String(message.value)) }),
  });
});
afterAll(async () => {
  await Promise.all([producer.disconnect(), listener.disconnect(), shop.close()]);
  await collector.close();
});

it('takes an order, its payment and a complaint from Kafka, and tells of the offer, the refund and the outcome', async () => {
  const order = { ...delivered([EARBUDS]), id: 'ord_1', customerId: customer.id };
  const { total: amount, currency, placedAt: capturedAt, id: orderId, customerId } = order;
  const charge = shop.stripe.capture({ amount, currency });
  await publish('orders', 'order.updated', order);
  const payment = {
    id: charge.id,
    customerId,
    orderId,
    amount,
    currency,
    description: 'Web order',
    capturedAt,
  };
  await publish('payments', 'payment.captured', payment);
  await until('the order', async () => (await shop.auditor.get(`/v1/orders/${orderId}`)).status === 200);
  await until(
    'the payment',
    async () => (await shop.service.get(`/v1/payments/${charge.id}`)).status === 200,
  );

  shop.model.script(callsTool('check_refund_policy', { reason: 'DEFECTIVE', orderId }), (request) =>
    callsTool('propose_refund', {
      quoteId: toolResultsIn(request)
        .at(-1)
        .match(/\bq\w*_[0-9a-f]{24}\b/)[0],
    }),
  );
  const traceparent = `00-${TRACE}-00f067aa0ba902b7-01`;
  for (let copy = 0; copy < 2; copy += 1)
    await publish('complaints', 'complaint.submitted', { customerId, text: TEXT }, { traceparent });
  const { caseId, offer, complaint } = await hears('reply.sent', (reply) => reply.offer);
  expect(complaint).toEqual({ source: '/shop', id: 'same' });

  const approval = { offerId: offer.id, decision: 'approve', orderId, amount, currency };
  await ok(customer.api.post(`/v1/cases/${caseId}/consent`, approval, { traceparent }));
  expect(await hears('refund.updated', ({ refund }) => refund.status === 'succeeded')).toMatchObject({
    caseId,
    refund: { amount },
  });
  expect(await hears('case.concluded')).toMatchObject({ caseId, complaint });
  expect(charge.refunds).toMatchObject([{ amount }]);
  expect(await customer.cases()).toHaveLength(1);
});

it('opens another case for the same id from another source, and tells of its ticket', async () => {
  const complaint = { customerId: customer.id, text: 'I want to speak to a human' };
  await publish('complaints', 'complaint.submitted', complaint, { source: '/app' });
  expect(await hears('ticket.opened')).toMatchObject({ complaint: { source: '/app', id: 'same' } });
  expect(await customer.cases()).toHaveLength(2);
});

it('tells the warehouse of an order that it has cancelled', async () => {
  const order = await customer.buys(pending([EARBUDS]));
  const conversation = await customer.complains({ reason: 'CANCEL', orderId: order.id });
  await conversation.approve();
  expect(await hears('order.cancelled')).toMatchObject({ caseId: conversation.seen.id, orderId: order.id });
  await conversation.becomes('resolved');
});

it('asks the shop for an action, and takes its answer, however often it comes', async () => {
  const address = { line1: '2 Mill Lane', city: 'Leeds', postalCode: 'LS1 1AA', country: 'GB' };
  const { id: orderId } = await customer.buys(pending([EARBUDS]));
  const conversation = await customer.complains({ reason: 'CHANGE_ADDRESS', orderId, address });
  const [{ id: offerId, terms }] = conversation.seen.offers;
  await ok(conversation.consent({ offerId, decision: 'approve', terms }));
  const action = await hears('shop_action.requested');
  expect(action).toMatchObject({
    kind: 'change_address',
    caseId: conversation.seen.id,
    offerId,
    orderId,
    address,
  });

  for (const id of ['answer', 'answer-again'])
    await publish('orders', 'shop_action.answered', { id: action.id, outcome: 'done' }, { id });
  await conversation.becomes('resolved');
  const order = await shop.auditor.call('GET /v1/orders/{id}', { path: { id: orderId } });
  expect(order).toMatchObject({ shippingAddress: address, shopActions: [{ quoteId: offerId, done: true }] });
});

// A ticket is overdue only after a day.
it.each(OUTBOUND.filter(({ type }) => type !== 'ticket.overdue'))(
  'publishes $type as its contract says, keyed by customer',
  (channel) => {
    const messages = heard.filter((message) => message.topic === topic(channel.topic));
    expect(messages).not.toEqual([]);
    for (const { key, event } of messages) {
      expect(key).toBe(customer.id);
      expect(event).toMatchObject({
        specversion: '1.0',
        type: channel.type,
        source: `/redress/${channel.service}`,
      });
      expect(parse(channel.dto, event.data)).toEqual(event.data);
    }
  },
);

it("continues the sender's trace through all five services, with no customer text", async () => {
  const inTrace = () => spans.filter(({ traceId }) => traceId === TRACE);
  await until(
    'spans from every service',
    () => new Set(inTrace().map(({ service }) => service)).size === SERVICES.length,
  );
  await until("the refund's span", () => inTrace().some(({ name }) => name.startsWith('events/payments/')));
  expect(JSON.stringify(inTrace())).toContain('redress.case.id');
  expect(JSON.stringify(spans)).not.toMatch(/earbuds|human|Okafor|example\.com/i);
});

it('counts dead letters, lag, refunds and model tokens', async () => {
  await publish('complaints', 'complaint.submitted', {}, { id: 'empty' });
  await until('a dead letter', async () => (await metric('customer', /^redress_dead_letters_total/)) === 1);
  await until('no lag', async () => (await metric('customer', /^redress_consumer_lag_messages/)) === 0);
  expect(await metric('payments', /^redress_refunds_total.*accepted/)).toBe(2);
  expect(await metric('payments', /^redress_parked_events/)).toBe(0);
  expect(await metric('agent', /^redress_model_tokens_total.*input/)).toBeGreaterThan(0);
});
