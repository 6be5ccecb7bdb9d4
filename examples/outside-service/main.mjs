// A shop's own service, from an order to the news of its refund. docs/guides/events.md says how to run it.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { HttpClient, followCase, verifyWebhook } from '@redress/sdk';

const { REDRESS_URL, SERVICE_TOKEN, MANAGER_TOKEN } = process.env;
const shop = new HttpClient(REDRESS_URL, SERVICE_TOKEN);
const manager = new HttpClient(REDRESS_URL, MANAGER_TOKEN);

// 1. Listen for outcomes.
const server = createServer(async (request, response) => {
  try {
    const message = await verifyWebhook(endpoint.secret, request.headers, await text(request));
    response.end(() => server.emit(message.data.caseId, message.data));
  } catch {
    response.writeHead(400).end();
  }
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const endpoint = await manager.call('POST /v1/webhook-endpoints', {
  body: { url: `http://127.0.0.1:${server.address().port}`, types: ['case.concluded'] },
});

// 2. Tell Redress of a customer, an order and its payment.
const [customerId, orderId, at] = [randomUUID(), randomUUID(), new Date().toISOString()];
await shop.call('PUT /v1/customers/{id}', {
  path: { id: customerId },
  body: { name: 'Ana Silva', email: 'ana@example.com' },
});
await shop.call('PUT /v1/orders/{id}', {
  path: { id: orderId },
  body: {
    customerId,
    currency: 'USD',
    status: 'DELIVERED',
    placedAt: at,
    items: [{ sku: 'KETTLE', name: 'Kettle', quantity: 1, unitPrice: 3000 }],
    shipping: { method: 'standard', fee: 0 },
    discount: 0,
    tax: 0,
    total: 3000,
    shipments: [{ id: 'parcel', kind: 'original', events: [{ status: 'delivered', at }] }],
  },
});
await shop.call('PUT /v1/payments/{id}', {
  path: { id: `pay_${orderId}` },
  body: { customerId, orderId, amount: 3000, currency: 'USD', description: 'Kettle', capturedAt: at },
});

// 3. Pass on the customer's words, and their answer to the offer.
const { token } = await shop.call('POST /v1/customer-sessions', { body: { customerId } });
const customer = new HttpClient(REDRESS_URL, token);
const { id } = await customer.call('POST /v1/cases', { body: { text: 'The kettle arrived broken' } });
const concluded = once(server, id);
for await (const { messages, offers } of followCase(customer, id)) {
  const offer = offers.find(({ status }) => status === 'open');
  if (!offer) continue;
  console.log(messages.at(-1).text);
  await customer.call('POST /v1/cases/{id}/consent', {
    path: { id },
    body: { offerId: offer.id, terms: offer.terms, decision: 'approve' },
  });
  break;
}

// 4. Hear the outcome.
const [{ status, refunds }] = await concluded;
console.log(`Heard: ${status}, with a refund of ${refunds[0].amount} ${refunds[0].currency} in minor units.`);
await manager.call('DELETE /v1/webhook-endpoints/{id}', { path: { id: endpoint.id } });
server.close();
