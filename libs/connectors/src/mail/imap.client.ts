import { SECOND } from '@redress/contracts';
import type { ImapFlow, SearchObject } from 'imapflow';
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

export async function uidsOf(client: ImapFlow, query: SearchObject): Promise<number[]> {
  const uids = await client.search(query, { uid: true });
  if (!uids) throw new Error('The server refused a search');
  return uids.sort((a, b) => a - b);
}

/** The source is absent only if somebody has moved the mail away. */
export async function sourceOf(
  client: ImapFlow,
  uid: number,
  maxLength: number,
): Promise<Buffer | undefined> {
  // The answer may also tell of flags that another program has changed, on any mail.
  const answers = await client.fetchAll(String(uid), { uid: true, source: { maxLength } }, { uid: true });
  const source = answers.find((answer) => answer.uid === uid && answer.source)?.source;
  if (source) return source;
  if ((await uidsOf(client, { uid: String(uid) })).length === 0) return undefined;
  throw new Error(`The server did not send mail ${uid}`);
}
