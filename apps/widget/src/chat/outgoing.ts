import type { CaseView, ConsentAnswer } from '@redress/api';
import type { HttpClient } from '@redress/sdk';

export type Content =
  { text: string } | { choiceId: string; label: string } | { answer: ConsentAnswer } | { file: File };

/** Something that the customer has sent, and Redress has yet to confirm. */
export type Outgoing = Content & {
  /** The Idempotency-Key, so that a repeat takes effect once. */
  key: string;
  /** How many messages the case had. */
  after: number;
};

export const lengthOf = (view?: CaseView): number =>
  view ? view.messages.length + (view.earlierMessages ?? 0) : 0;

/** `randomUUID` is missing on plain HTTP. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-');

export function labelOf(item: Outgoing): string {
  if ('file' in item) return item.file.name;
  if ('answer' in item) return item.answer.decision === 'approve' ? 'Approve' : 'Decline';
  return 'text' in item ? item.text : item.label;
}

/** The case's event stream can show a message before its request is answered. */
export const isShownIn = (view: CaseView | undefined, item: Outgoing): boolean =>
  view?.messages
    .slice(Math.max(0, item.after - (view.earlierMessages ?? 0)))
    .some(({ from, text }) => from === 'customer' && text === labelOf(item)) ?? false;

/** Words open a case, and all else needs one. */
export async function deliver(
  client: HttpClient,
  id: string | undefined,
  item: Outgoing,
): Promise<CaseView | undefined> {
  const headers = { 'idempotency-key': item.key };
  if (id === undefined) return client.call('POST /v1/cases', { body: { text: labelOf(item) } }, headers);
  const path = { id };
  if ('file' in item) return client.attach(id, item.file, item.file.name).then(() => undefined);
  if ('answer' in item)
    return client.call('POST /v1/cases/{id}/consent', { path, body: item.answer }, headers);
  const body = 'text' in item ? { text: item.text } : { choiceId: item.choiceId };
  return client.call('POST /v1/cases/{id}/messages', { path, body }, headers);
}
