import { Injectable } from '@nestjs/common';
import { ConfigError, isLoopback, Settings } from '@redress/platform';
import { isEmail } from 'class-validator';
import parseAddresses from 'nodemailer/lib/addressparser';

const PORTS: Partial<Record<string, number>> = { 'smtp:': 587, 'smtps:': 465, 'imap:': 143, 'imaps:': 993 };

export interface MailServer {
  host: string;
  port?: number;
  /** TLS from the first byte, for STARTTLS, or none at all, which only a server on this machine may have. */
  tls: 'implicit' | 'starttls' | 'none';
  auth?: { user: string; pass: string };
  /** The mailbox, for IMAP. */
  path: string;
}

export interface Mailbox {
  name: string;
  address: string;
}

export interface Outgoing {
  server: MailServer;
  from: Mailbox;
  publicUrl: URL;
  staff: Mailbox[];
}

/** No error quotes the URL, which holds a password. */
function serverIn(settings: Settings, name: string, scheme: string): MailServer | undefined {
  settings.checkScheme(name, [scheme, `${scheme}s`]);
  const text = settings.optional(name);
  if (text === undefined) return undefined;
  try {
    const { protocol, hostname, port, username, password, pathname, search, hash } = new URL(text);
    if (hostname === '' || search !== '' || hash !== '') throw new URIError();
    return {
      host: hostname.replace(/^\[|\]$/g, ''),
      port: port === '' ? PORTS[protocol] : Number(port),
      tls: protocol.endsWith('s:') ? 'implicit' : isLoopback(hostname) ? 'none' : 'starttls',
      auth:
        username === ''
          ? undefined
          : { user: decodeURIComponent(username), pass: decodeURIComponent(password) },
      path: decodeURIComponent(pathname.slice(1)) || 'INBOX',
    };
  } catch {
    throw new ConfigError(
      `${name} must look like ${scheme}s://user:password@host. URL-encode any # / ? or % in the password.`,
    );
  }
}

function mailboxesIn(settings: Settings, name: string): Mailbox[] {
  const mailboxes = parseAddresses(settings.optional(name) ?? '', { flatten: true });
  return mailboxes.map(({ name: person, address }) => {
    if (isEmail(address)) return { name: person, address };
    throw new ConfigError(`${name} must be an email address, such as "Shop support <help@shop.example>".`);
  });
}

@Injectable()
export class MailConfig {
  readonly outgoing?: Outgoing;
  readonly incoming?: MailServer;

  constructor(settings: Settings) {
    this.incoming = serverIn(settings, 'REDRESS_IMAP_URL', 'imap');
    if (this.incoming && !this.incoming.auth)
      throw new ConfigError('REDRESS_IMAP_URL must hold a user and a password.');
    if (this.incoming) settings.required('REDRESS_SMTP_URL', 'mail that is read must be answered');
    const server = serverIn(settings, 'REDRESS_SMTP_URL', 'smtp');
    if (!server) return;
    const [from] = mailboxesIn(settings, 'REDRESS_MAIL_FROM');
    const publicUrl = settings.endpoint('REDRESS_PUBLIC_URL');
    if (!from) throw new ConfigError('REDRESS_MAIL_FROM must be set, because REDRESS_SMTP_URL is.');
    if (!publicUrl)
      throw new ConfigError('REDRESS_PUBLIC_URL must be set, because the links in a mail lead to it.');
    this.outgoing = { server, from, publicUrl, staff: mailboxesIn(settings, 'REDRESS_STAFF_EMAIL') };
  }
}
