import { MailConfig, connectToSmtp, openMailbox } from '@redress/connectors';
import type { Settings } from '@redress/platform';
import { attempt, ok, type Finding } from './finding';

/** Logs in to both servers. It sends no mail, and reads none. */
export async function checkMail(settings: Settings): Promise<Finding[]> {
  const { outgoing, incoming } = new MailConfig(settings);
  if (!outgoing) return [ok('No mail is sent or read.')];
  const sending = await attempt(async () => {
    await (await connectToSmtp(outgoing.server)).verify();
    return [ok(`${outgoing.server.host} takes mail.`)];
  }, 'Check REDRESS_SMTP_URL.');
  if (!incoming) return sending;
  const reading = await attempt(async () => {
    await (await openMailbox(incoming)).logout();
    return [ok(`${incoming.host} opens ${incoming.path}.`)];
  }, 'Check REDRESS_IMAP_URL. Many providers need an app password.');
  return [...sending, ...reading];
}
