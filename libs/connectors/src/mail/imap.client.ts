import { SECOND } from '@redress/contracts';
import type { ImapFlow } from 'imapflow';
import type { MailServer } from './mail.config';

const TIMEOUT_MS = 60 * SECOND;

/** Answers a connection with the mailbox selected. */
export async function openMailbox({ host, port, tls, auth, path }: MailServer): Promise<ImapFlow> {
  const { ImapFlow } = await import('imapflow');
  const client = new ImapFlow({
    host,
    port,
    auth,
    secure: tls === 'implicit',
    doSTARTTLS: tls === 'implicit' ? undefined : tls === 'starttls',
    logger: false,
    disableAutoIdle: true,
    socketTimeout: TIMEOUT_MS,
  });
  // A dropped connection also fails the command that is under way, and an error with no listener would end the process.
  client.on('error', () => client.close());
  try {
    await client.connect();
    await client.mailboxOpen(path);
    return client;
  } catch (error) {
    client.close();
    throw error;
  }
}
