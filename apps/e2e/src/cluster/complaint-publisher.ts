import { Kafka, Partitioners, logLevel, type Message } from 'kafkajs';
import type { Purchase } from '../driver';

const attributesOf = ({ id }: Purchase) => ({
  specversion: '1.0',
  source: '/shop/support',
  type: 'complaint.submitted',
  id: `complaint-${id}`,
});

const complaintAbout = ({ id, facts }: Purchase) => ({
  customerId: facts.customerId,
  reason: 'DEFECTIVE',
  orderId: id,
});

/** A complaint about a defect, as a CloudEvent in structured mode. */
export const structured = (purchase: Purchase, changes: object = {}): Message => ({
  key: purchase.facts.customerId,
  headers: { 'content-type': 'application/cloudevents+json' },
  value: JSON.stringify({ ...attributesOf(purchase), data: complaintAbout(purchase), ...changes }),
});

/** The same event in binary mode. It has no key, so the two copies can reach two replicas at once. */
export const binary = (purchase: Purchase): Message => ({
  headers: {
    'content-type': 'application/json',
    ...Object.fromEntries(
      Object.entries(attributesOf(purchase)).map(([name, value]) => [`ce_${name}`, value]),
    ),
  },
  value: JSON.stringify(complaintAbout(purchase)),
});

/** Publishes as one of the shop's own services would. It connects each time, since the broker may be a new one. */
export async function publishComplaints(brokers: string, namespace: string, messages: Message[]) {
  const retry = { retries: 30, initialRetryTime: 200, maxRetryTime: 1000 };
  const kafka = new Kafka({ brokers: brokers.split(','), retry, logLevel: logLevel.NOTHING });
  const producer = kafka.producer({ createPartitioner: Partitioners.DefaultPartitioner, retry });
  await producer.connect();
  try {
    await producer.send({ topic: `${namespace}.complaints.v1`, messages });
  } finally {
    await producer.disconnect();
  }
}
