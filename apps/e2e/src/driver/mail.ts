import { randomId } from '@redress/contracts';
import type { LocalMail } from '@redress/local-cluster';
import { until } from '@redress/testing';
import { ImapFlow } from 'imapflow';
import { simpleParser } from 'mailparser';
import { createTransport } from 'nodemailer';

/** Somebody's mail program, on the real mail server. */
export class MailProgram {
  constructor(
    private readonly server: LocalMail,
    readonly address = `${randomId('shopper')}@example.com`,
  ) {}

  send(mail: object) {
    return createTransport(this.server.smtpUrl).sendMail({ from: this.address, ...mail });
  }

  /** Replies as mail programs do, above the quoted mail. */
  reply(to, text: string, more: object = {}) {
    const quoted = `On Mon, 4 Jan 2027 at 10:00, Shop <${to.from.value[0].address}> wrote:\n${to.text.replace(/^/gm, '> ')}`;
    return this.send({
      to: to.from.text,
      subject: to.subject,
      inReplyTo: to.messageId,
      references: [to.references ?? [], to.messageId].flat(),
      text: `${text}\n\n${quoted}`,
      ...more,
    });
  }

  /** Reads every mail, and marks none as read. */
  async inbox() {
    const { hostname: host, port } = new URL(this.server.imapUrlOf(this.address));
    const client = new ImapFlow({
      host,
      port: Number(port),
      secure: false,
      auth: { user: this.address, pass: 'any' },
      logger: false,
    });
    await client.connect();
    const { exists } = await client.mailboxOpen('INBOX', { readOnly: true });
    const messages = exists > 0 ? await client.fetchAll('1:*', { source: true, flags: true }) : [];
    await client.logout();
    return Promise.all(
      messages
        .filter(({ source }) => source)
        .map(async ({ source, flags }) => ({ ...(await simpleParser(source)), flags })),
    );
  }

  receives(words: string | RegExp, timeoutMs = 60_000) {
    return until(
      `a mail with ${words}`,
      async () => (await this.inbox()).findLast(({ text }) => text.match(words)),
      timeoutMs,
    );
  }
}

export const linkIn = ({ text }): string => /http\S+#\S+/.exec(text)[0];
