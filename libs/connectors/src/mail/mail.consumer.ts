import { Controller } from '@nestjs/common';
import {
  REPLY_SENT,
  ReplySent,
  TICKET_OPENED,
  TICKET_OVERDUE,
  TicketNotice,
  derivedId,
  parse,
} from '@redress/contracts';
import { OnOutbound, type CloudEvent } from '@redress/messaging';
import { alertOnOpening, isNews } from './alert';
import { MailConfig } from './mail.config';
import { Alerts, Threads } from './mail.store';
import { noteReply } from './thread';

@Controller()
export class MailConsumer {
  constructor(
    private readonly config: MailConfig,
    private readonly threads: Threads,
    private readonly alerts: Alerts,
  ) {}

  @OnOutbound(REPLY_SENT)
  async replied({ id, actor, time, data }: CloudEvent): Promise<void> {
    if (!this.config.outgoing) return;
    const { caseId, customerId, from } = parse(ReplySent, data);
    await this.threads.decide(caseId, { id, actor }, (thread, now) =>
      noteReply(thread, from === 'staff' && isNews(time, now), { caseId, customerId, since: time }),
    );
  }

  @OnOutbound(TICKET_OPENED, TICKET_OVERDUE)
  async ticketChanged({ id, type, actor, time, data }: CloudEvent): Promise<void> {
    if (!this.config.outgoing?.staff.length) return;
    const notice = parse(TicketNotice, data);
    const because = type === TICKET_OVERDUE.type ? 'overdue' : alertOnOpening(notice);
    if (!because) return;
    await this.alerts.decide(derivedId('alert', id), { id, actor }, (_, now) =>
      isNews(time, now) ? [{ type: 'AlertRaised', data: { ticketId: notice.ticketId, because } }] : [],
    );
  }
}
