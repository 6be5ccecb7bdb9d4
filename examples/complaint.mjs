// An outside service: it publishes a complaint and hears the outcome. It uses kafkajs and nothing of Redress's code.
//
//   KAFKA_BROKERS=... REDRESS_URL=... REDRESS_TOKEN=... node examples/complaint.mjs
//
// `npm run cluster` prints the brokers, the URL and the command for a token, which needs the role `service`.
import { randomUUID } from 'node:crypto';
import kafkajs from 'kafkajs';

const { KAFKA_BROKERS, REDRESS_URL, REDRESS_TOKEN, REDRESS_NAMESPACE = 'redress' } = process.env;
if (!KAFKA_BROKERS || !REDRESS_URL || !REDRESS_TOKEN) {
  console.error('Set KAFKA_BROKERS, REDRESS_URL and REDRESS_TOKEN.');
  process.exit(1);
}

const topic = (name) => `${REDRESS_NAMESPACE}.${name}.v1`;
const customerId = `cus_${randomUUID()}`;
const complaint = { source: '/example-shop/help-centre', id: randomUUID() };

// The customer is charged twice for one subscription. A PUT is visible to any case that is opened after it.
for (const n of [1, 2]) {
  const charge = {
    customerId,
    amount: 2900,
    currency: 'USD',
    description: 'Pro plan',
    capturedAt: new Date(),
  };
  const response = await fetch(`${REDRESS_URL}/v1/payments/example_${complaint.id}_${n}`, {
    method: 'PUT',
    headers: { authorization: `Bearer ${REDRESS_TOKEN}`, 'content-type': 'application/json' },
    body: JSON.stringify(charge),
  });
  if (!response.ok) throw new Error(await response.text());
}

const kafka = new kafkajs.Kafka({ brokers: KAFKA_BROKERS.split(','), logLevel: kafkajs.logLevel.NOTHING });

const producer = kafka.producer({ createPartitioner: kafkajs.Partitioners.DefaultPartitioner });
await producer.connect();
await producer.send({
  topic: topic('complaints'),
  messages: [
    {
      key: customerId,
      headers: { 'content-type': 'application/cloudevents+json' },
      // Sending the same source and id again is safe: they open one case.
      value: JSON.stringify({
        specversion: '1.0',
        type: 'complaint.submitted',
        ...complaint,
        data: { customerId, reason: 'DUPLICATE_CHARGE' },
      }),
    },
  ],
});
await producer.disconnect();
console.log(`Published complaint ${complaint.id}.`);

const consumer = kafka.consumer({
  groupId: `${REDRESS_NAMESPACE}-shop-example-${complaint.id}`,
  maxWaitTimeInMs: 500,
});
await consumer.connect();
await consumer.subscribe({ topics: [topic('outcomes')], fromBeginning: true });
const outcome = await new Promise((resolve, reject) => {
  setTimeout(() => reject(new Error('No outcome within a minute. Is Redress running?')), 60_000).unref();
  const eachMessage = async ({ message }) => {
    const { data } = JSON.parse(message.value);
    if (data.complaint?.source === complaint.source && data.complaint.id === complaint.id) resolve(data);
  };
  consumer.run({ eachMessage }).catch(reject);
});
await consumer.disconnect();
console.log(`Case ${outcome.caseId} is ${outcome.status}. Refunds:`, outcome.refunds);
