import { Injectable } from '@nestjs/common';
import { MAX_ATTACHMENT_BYTES } from '@redress/contracts';
import { Runtime } from '@redress/event-store';
import type { HttpClient } from '@redress/sdk';
import type { MailReason } from '../events';
import { isRefused, PublicApi, unlessRefused } from '../signing/public-api.client';
import { isBounce, isFromRobot, isTooLong, openingOf, shortened, type IncomingMail } from './incoming';
import { OWN_SENTENCES } from './letter';
import { Links } from './links.service';
import { MailConfig } from './mail.config';
import { Senders, Threads } from './mail.store';
import { replyIn } from './quoting';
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

  async take(mail: IncomingMail, isWhole: boolean): Promise<Fate> {
    const ownAddress = this.config.outgoing?.from.address ?? '';
    const isRobots = isFromRobot(mail, ownAddress);
    await this.links.voidThoseIn(mail, !isRobots);
    if (isRobots) return isBounce(mail) ? 'bounce' : 'robot';
    if (!isWhole) return 'too_large';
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
      const text = await this.addReply(mail, caseId, customer);
      if (text === undefined) return undefined;
      await this.oweMail(caseId, 'link_spent', mail);
      return { caseId, text };
    }
    return undefined;
  }

  /** Answers the words that were added, or nothing if the case is full or lost. */
  private async addReply(mail: IncomingMail, id: string, customer: HttpClient): Promise<string | undefined> {
    const view = await customer.call('GET /v1/cases/{id}', { path: { id } }).catch(unlessRefused);
    if (!view) return undefined;
    const text = replyIn(mail.text, [...view.messages.map((message) => message.text), ...OWN_SENTENCES]);
    if (text === '') return text;
    const input = { path: { id }, body: { text: shortened(text), unverified: true } };
    return customer.call('POST /v1/cases/{id}/messages', input, { 'idempotency-key': mail.id }).then(
      () => text,
      // A mail that is read again finds its own words among the earlier ones, and so may come out shorter.
      (error: unknown) => (isRefused(error) && error.status === 422 ? text : unlessRefused(error)),
    );
  }

  private async oweMail(caseId: string, reason: MailReason, { id }: IncomingMail): Promise<void> {
    await this.threads.decide(caseId, { id: `${id}.${reason}`, actor: this.runtime.actor }, (thread) =>
      owe(thread, reason),
    );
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

  private async attachFiles(mail: IncomingMail, caseId: string, customer: HttpClient): Promise<boolean> {
    const fitting = mail.files
      .filter(({ content }) => content.length <= MAX_ATTACHMENT_BYTES)
      .slice(0, MAX_FILES_TRIED);
    let attached = 0;
    for (const { name, content } of fitting) {
      try {
        await customer.attach(caseId, new Blob([content]), name);
        attached += 1;
      } catch (error) {
        if (!isRefused(error)) throw error;
        if (error.problem?.code === 'too_many_attachments') break;
      }
    }
    if (attached < mail.files.length) await this.oweMail(caseId, 'file_refused', mail);
    return attached === mail.files.length;
  }
}
