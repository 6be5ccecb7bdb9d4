import { Injectable } from '@nestjs/common';
import type { CaseView } from '@redress/api';
import { SECOND, compareTimes } from '@redress/contracts';
import { NotYet, Runtime, Worker } from '@redress/event-store';
import type { ConnectorsEvent, MailOutcome } from '../events';
import { PublicApi, unlessRefused } from '../signing/public-api.client';
import { draftFor, messageCountOf } from './letter';
import { Links } from './links.service';
import { Threads } from './mail.store';
import { MAILS_AT_ONCE, Smtp } from './smtp.client';
import type { Thread } from './thread';

/** Replies that follow each other this closely go in one mail. */
const GATHER_FOR_MS = 10 * SECOND;
const STILL_WORKING = new NotYet(SECOND / 2);

/** Mails a case's replies to the address on record, and never to one that a mail names. */
@Injectable()
export class ThreadsWorker extends Worker<Thread, ConnectorsEvent> {
  constructor(
    runtime: Runtime<ConnectorsEvent>,
    private readonly threads: Threads,
    private readonly api: PublicApi,
    private readonly links: Links,
    private readonly smtp: Smtp,
  ) {
    super(runtime, threads, MAILS_AT_ONCE);
  }

  protected async work(thread: Thread, now: string): Promise<NotYet | undefined> {
    const { caseId, customerId, owed, edition } = thread;
    const customer = await this.api.asCustomer(customerId);
    const view = await customer.call('GET /v1/cases/{id}', { path: { id: caseId } }).catch(unlessRefused);
    if (view?.status === 'working' && compareTimes(now, owed[0]?.at ?? now) < GATHER_FOR_MS)
      return STILL_WORKING;
    const outcome = view ? await this.send(thread, view) : 'nothing_to_send';
    const messages = view ? messageCountOf(view) : thread.messages;
    await this.threads.proceed(caseId, () => [
      { type: 'MailSettled', data: { caseId, outcome, reasons: owed.length, messages, edition } },
    ]);
    return undefined;
  }

  private async send(thread: Thread, view: CaseView): Promise<MailOutcome> {
    const { caseId, customerId, references, mailsSent } = thread;
    const to = await this.api.addressOnRecord(customerId);
    const link = to && (await this.links.to(thread, to));
    const draft = link && draftFor(thread, view, link);
    if (!draft || !to) return 'nothing_to_send';
    const { subject, text, isByStaff } = draft;
    const id = `${caseId}.${mailsSent + 1}.${messageCountOf(view)}`;
    return this.smtp.send({
      id,
      to,
      subject,
      text,
      references,
      automatic: isByStaff ? undefined : 'auto-replied',
    });
  }
}
