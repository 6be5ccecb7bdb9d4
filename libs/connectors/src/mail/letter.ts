// The mail that a thread is owed.
import type { CaseView, MessageView } from '@redress/api';
import { ATTACHMENT_RULE, MINUTE, compareTimes, isAfter } from '@redress/contracts';
import { replySubjectOf } from './incoming';
import type { Thread } from './thread';

const PRIVATE = 'The link is for you alone, so please do not pass it on.';
const SENTENCES = {
  approve: `To approve or decline, open this link and press the button there. A reply to this mail approves nothing. ${PRIVATE}`,
  pick: `Pick an answer at this link, or reply to this mail. ${PRIVATE}`,
  read: `You can reply to this mail, or see the whole conversation at this link. ${PRIVATE}`,
  fileRefused: `We could not take every file that you sent. ${ATTACHMENT_RULE}`,
  newLink: 'Here is the new link that you asked for.',
  received: 'Thank you, we have added that to your case.',
};

/** What a letter says beside the case's own messages. */
export const OWN_SENTENCES = Object.values(SENTENCES);

export interface Draft {
  subject: string;
  text: string;
  isByStaff: boolean;
}

export const messageCountOf = ({ messages, earlierMessages = 0 }: CaseView): number =>
  earlierMessages + messages.length;

function unmailed(
  { messages: dealtWith, since }: Thread,
  { messages, earlierMessages = 0 }: CaseView,
): MessageView[] {
  return messages
    .slice(Math.max(0, dealtWith - earlierMessages))
    .filter(({ from, at }) => from !== 'customer' && (since === undefined || !isAfter(since, at)));
}

/** A customer who has just picked a choice on the linked page sees the next question there. */
function isOnScreen(replies: MessageView[], { status, messages }: CaseView): boolean {
  const last = messages.findLast(({ from }) => from === 'customer');
  if (status !== 'awaiting_customer' || !last || last.unverified) return false;
  return replies.every(
    ({ from, at }) => from === 'agent' && !isAfter(last.at, at) && compareTimes(at, last.at) < MINUTE,
  );
}

function invitationFor({ offers = [], choices = [] }: CaseView): string {
  if (offers.some(({ status }) => status === 'open')) return SENTENCES.approve;
  return choices.length > 0 ? SENTENCES.pick : SENTENCES.read;
}

export function draftFor(thread: Thread, view: CaseView, link: string): Draft | undefined {
  const reasons = thread.owed.map(({ reason }) => reason);
  const all = unmailed(thread, view);
  const replies = isOnScreen(all, view) ? [] : all;
  // Their reply has ended the link that they need, and the case had nothing to say to it.
  const needsLink =
    reasons.includes('link_spent') &&
    thread.editionMailed < thread.edition &&
    replies.length === 0 &&
    view.status === 'awaiting_customer';
  const paragraphs = [
    ...replies.map(({ text }) => text),
    ...(needsLink ? [SENTENCES.received] : []),
    ...(reasons.includes('file_refused') ? [SENTENCES.fileRefused] : []),
    ...(reasons.includes('new_link') ? [SENTENCES.newLink] : []),
  ];
  if (paragraphs.length === 0) return undefined;
  return {
    subject:
      thread.subject === undefined ? 'A message from our support team' : replySubjectOf(thread.subject),
    text: [...paragraphs, `${invitationFor(view)}\n${link}`].join('\n\n'),
    isByStaff: replies.some(({ from }) => from === 'staff'),
  };
}
