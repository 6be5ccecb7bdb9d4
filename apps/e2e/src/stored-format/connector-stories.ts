// The story that records what Connectors keep. It has no mail server, so the events of mail are written directly.
import { EMPTY } from '@redress/event-store';
import { until } from '@redress/testing';
import { Endpoint, ok, photo, type Shop, type Staff } from '../driver';
import type { OpenDeployment } from './open-deployment';

export async function waysInAndOut(shop: Shop<OpenDeployment>, { api }: Staff) {
  const [endpoint, removed] = [await Endpoint.register(api, ['reply.sent']), await Endpoint.register(api)];
  await api.call('DELETE /v1/webhook-endpoints/{id}', { path: { id: removed.id } });
  await ok(api.post(`/v1/webhook-endpoints/${endpoint.id}/secrets`, {}));
  const { id: customerId } = await shop.newCustomer({ id: 'cus_mailed' });
  const { token } = await shop.service.call('POST /v1/customer-sessions', { body: { customerId } });
  const customer = shop.withToken(token);
  const { id: caseId } = await customer.call('POST /v1/cases', {
    body: { reason: 'DUPLICATE_CHARGE', text: 'Twice?', unverified: true },
  });
  await customer.attach(caseId, photo(), 'statement.png');

  const delivered = (attempts: number) =>
    until('a delivery', async () => {
      const { items } = await api.call('GET /v1/webhook-deliveries', { query: { status: 'delivered' } });
      return items.find((each) => each.attempts.length === attempts);
    });
  await ok(api.post(`/v1/webhook-deliveries/${(await delivered(1)).id}/attempts`, {}));
  await delivered(2);
  await ok(api.put(`/v1/webhook-endpoints/${endpoint.id}/switch`, { enabled: false }));
  await Promise.all([endpoint.close(), removed.close()]);

  const { log, clock, actor } = shop.deployment.runtimes.find(
    (each) => each.log.catalog.service === 'connectors',
  );
  const time = clock.now();
  const streams = {
    [`sender-${customerId}`]: { MailTaken: { caseId, mailId: 'mail_1', reference: 'ref_1' } },
    [`thread-${caseId}`]: {
      ThreadStarted: { caseId, customerId, since: time },
      MailThreaded: { caseId, customerId, personal: { subject: 'Twice?', messageId: '<1@example.com>' } },
      MailOwed: { caseId, reason: 'reply' },
      MailSettled: { caseId, outcome: 'sent', reasons: 2, messages: 2, edition: 0 },
      LinkVoided: { caseId },
    },
    [`guest-${customerId}`]: {
      CodeIssued: { personal: { text: '12345678' } },
      CodeMailed: { serial: 1 },
      CodeTried: { matched: true },
    },
    'alert-alert_1': {
      AlertRaised: { ticketId: 'tkt_1', because: 'urgent' },
      AlertSettled: { outcome: 'sent' },
    },
  };
  for (const [stream, byType] of Object.entries(streams)) {
    const events = Object.entries(byType).map(([type, data]) => ({ type, data }));
    await log.append(stream, EMPTY, events, { time, actor, customerId });
  }
}
