import { Injectable } from '@nestjs/common';
import { MAX_ATTACHMENT_BYTES } from '@redress/contracts';
import { Runtime } from '@redress/event-store';
import type { HttpClient } from '@redress/sdk';
import { PublicApi, unlessRefused } from '../signing/public-api.client';
import {
  isBounce,
  isFromRobot,
  isTooLong,
  openingOf,
  replyOf,
  shortened,
  type IncomingMail,
} from './incoming';
import { Links } from './links.service';
import { MailConfig } from './mail.config';
import { Senders, Threads } from './mail.store';
import { casesReferredTo, isUnderCap, referenceTo, type Sender } from './sender';
import { owe } from './thread';

const MAX_FILES_TRIED = 20;

/** What became of a mail. `in_part` means that it is in a case, and that some of it is only in the mailbox. */
export type Fate =
  'taken' | 'in_part' | 'robot' | 'bounce' | 'no_customer' | 'over_cap' | 'unreadable' | 'too_large';

/** Puts a mail into its case. Every step can be repeated, so a mail that is read again has no further effect. */
@Injectable()
export class Intake {
  constructor(
    private readonly runtime: Runtime,
    private readonly config: MailConfig,
    private readonly api: PublicApi,
    private readonly links: Links,
    private readonly senders: Senders,
    private readonly threads: Threads,
  ) {}

  async take(mail: IncomingMail): Promise<Fate> {
    const ownAddress = this.config.outgoing?.from.address ?? '';
    await this.links.voidThoseIn(mail.everything);
    if (isFromRobot(mail, ownAddress)) return isBounce(mail) ? 'bounce' : 'robot';
    const customerId = mail.from && (await this.api.ownerOf(mail.from));
    if (!customerId) return 'no_customer';
    const sender = await this.senders.load(customerId);
    if (sender.cases.has(mail.id)) return 'taken';
    if (!isUnderCap(sender, this.runtime.clock.now())) return 'over_cap';

    const customer = await this.api.asCustomer(customerId);
    const { caseId, text } =
      (await this.continueCase(mail, sender, customer)) ?? (await this.openCase(mail, sender, customer));
    const hasAllFiles = await this.attachFiles(mail, caseId, customer);
    const data = { caseId, mailId: mail.id, reference: referenceTo(mail.messageId ?? mail.id) };
    await this.senders.proceed(customerId, () => [{ type: 'MailTaken', data }]);
    return hasAllFiles && !isTooLong(text) ? 'taken' : 'in_part';
  }

  /** Answers nothing if the mail names no case of this customer's that can take it. */
  private async continueCase(
    mail: IncomingMail,
    sender: Sender,
    customer: HttpClient,
  ): Promise<{ caseId: string; text: string } | undefined> {
    for (const caseId of new Set(casesReferredTo(sender, mail.references))) {
      if ((await this.threads.load(caseId)).customerId !== sender.customerId) continue;
      // This comes first, so that the reply refers to this mail.
      await this.addToThread(mail, caseId, sender);
      const text = replyOf(mail);
      if (text === '') return { caseId, text };
      const input = { path: { id: caseId }, body: { text: shortened(text), unverified: true } };
      const view = await customer
        .call('POST /v1/cases/{id}/messages', input, { 'idempotency-key': mail.id })
        .catch(unlessRefused);
      return view && { caseId, text };
    }
    return undefined;
  }

  private async openCase(
    mail: IncomingMail,
    sender: Sender,
    customer: HttpClient,
  ): Promise<{ caseId: string; text: string }> {
    const text = openingOf(mail);
    const body = { text: shortened(text), unverified: true };
    const { id: caseId } = await customer.call('POST /v1/cases', { body }, { 'idempotency-key': mail.id });
    await this.addToThread(mail, caseId, sender);
    return { caseId, text };
  }

  private async addToThread(
    { id, subject, messageId }: IncomingMail,
    caseId: string,
    { customerId }: Sender,
  ): Promise<void> {
    await this.threads.decide(caseId, { id, actor: this.runtime.actor }, () => [
      { type: 'MailThreaded', data: { caseId, customerId, personal: { subject, messageId } } },
    ]);
  }

  private async attachFiles(
    { id, files }: IncomingMail,
    caseId: string,
    customer: HttpClient,
  ): Promise<boolean> {
    let attached = 0;
    for (const { name, content } of files.slice(0, MAX_FILES_TRIED))
      if (
        content.length <= MAX_ATTACHMENT_BYTES &&
        (await customer.attach(caseId, new Blob([content]), name).catch(unlessRefused))
      )
        attached += 1;
    if (attached === files.length) return true;
    await this.threads.decide(caseId, { id: `${id}.files`, actor: this.runtime.actor }, (thread) =>
      owe(thread, 'file_refused'),
    );
    return false;
  }
}
