import { Injectable } from '@nestjs/common';
import { Runtime, Worker } from '@redress/event-store';
import { CONSOLE_PATH } from '@redress/platform';
import type { AlertRaised, ConnectorsEvent, MailOutcome } from '../events';
import type { Alert } from './alert';
import { MailConfig } from './mail.config';
import { Alerts } from './mail.store';
import { MAILS_AT_ONCE, Smtp } from './smtp.client';

const SUBJECTS = {
  urgent: 'Urgent: a customer reports harm',
  overdue: 'Overdue: a customer is still waiting',
};

/** The mail holds a link and nothing of the customer's, since no erasure reaches staff's mailboxes. */
@Injectable()
export class AlertsWorker extends Worker<Alert, ConnectorsEvent> {
  constructor(
    runtime: Runtime<ConnectorsEvent>,
    private readonly alerts: Alerts,
    private readonly config: MailConfig,
    private readonly smtp: Smtp,
  ) {
    super(runtime, alerts, MAILS_AT_ONCE);
  }

  protected async work({ id, unsent }: Alert): Promise<void> {
    if (!unsent) return;
    const outcome = await this.send(id, unsent);
    await this.alerts.proceed(id, () => [{ type: 'AlertSettled', data: { outcome } }]);
  }

  private async send(id: string, { ticketId, because }: AlertRaised): Promise<MailOutcome> {
    const { staff, publicUrl } = this.config.outgoing ?? {};
    if (!staff?.length) return 'nothing_to_send';
    const link = new URL(`${CONSOLE_PATH}#/queue/tickets/${ticketId}`, publicUrl).href;
    const text = `A ticket is ${because}, and needs a person:\n${link}`;
    return this.smtp.send({ id, to: staff, subject: SUBJECTS[because], text, automatic: 'auto-generated' });
  }
}
