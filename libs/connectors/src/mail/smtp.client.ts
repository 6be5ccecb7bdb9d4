import { Injectable } from '@nestjs/common';
import { SECOND } from '@redress/contracts';
import { Runtime } from '@redress/event-store';
import type { Transporter } from 'nodemailer';
import type { MailOutcome } from '../events';
import { MailConfig, type MailServer, type Mailbox } from './mail.config';

const TIMEOUT_MS = 30 * SECOND;

/** Mail servers allow a client only a few connections. */
export const MAILS_AT_ONCE = 3;

export interface Letter {
  to: string | Mailbox[];
  subject: string;
  text: string;
  /** The part of the Message-ID before the `@`. A repeat has the same one, so that mail programs show it once. */
  id?: string;
  /** The Message-IDs of the thread, oldest first. */
  references?: readonly string[];
  /** The value of Auto-Submitted. It is absent where a person wrote. */
  automatic?: 'auto-replied' | 'auto-generated';
}

export async function connectToSmtp({ host, port, tls, auth }: MailServer): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  return createTransport({
    host,
    port,
    auth,
    secure: tls === 'implicit',
    requireTLS: tls === 'starttls',
    ignoreTLS: tls === 'none',
    connectionTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
  });
}

/** The server refuses this recipient or this mail for good. A refused login or sender is the shop's to mend, so mail waits for it. */
const isRejection = (error: unknown): boolean =>
  error instanceof Error &&
  'responseCode' in error &&
  Number(error.responseCode) >= 550 &&
  'command' in error &&
  (error.command === 'RCPT TO' || error.command === 'DATA');

/** A server's words often quote the recipient's address, which no log may hold. */
const codesOf = (error: unknown): string =>
  ['code', 'command', 'responseCode']
    .flatMap((field): unknown => Reflect.get(Object(error), field) ?? [])
    .join(' ');

@Injectable()
export class Smtp {
  constructor(
    private readonly config: MailConfig,
    private readonly runtime: Runtime,
  ) {}

  /** Throws in an outage, so that the worker tries again. */
  async send({ to, subject, text, id, references = [], automatic }: Letter): Promise<MailOutcome> {
    const { outgoing } = this.config;
    if (!outgoing) return 'nothing_to_send';
    const { from, server } = outgoing;
    const transport = await connectToSmtp(server);
    const failure = await transport
      .sendMail({
        from,
        to: typeof to === 'string' ? { name: '', address: to } : to,
        subject,
        text,
        messageId: id && `<${id}${from.address.slice(from.address.lastIndexOf('@'))}>`,
        inReplyTo: references.at(-1),
        references: [...references],
        headers: automatic && { 'Auto-Submitted': automatic, 'X-Auto-Response-Suppress': 'All' },
      })
      .then(
        () => undefined,
        (error: unknown) => ({ codes: codesOf(error), isFinal: isRejection(error) }),
      );
    if (!failure) return 'sent';
    if (!failure.isFinal) throw new Error(`The SMTP server did not take a mail (${failure.codes})`);
    this.runtime.logger.error(
      { mail: id, codes: failure.codes },
      'the SMTP server rejected a mail, which is given up',
    );
    return 'rejected';
  }
}
