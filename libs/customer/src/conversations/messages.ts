import {
  alarmIn,
  refuse,
  withoutEntry,
  type Decision,
  type OpeningComplaint,
  type Origin,
} from '@redress/contracts';
import { isOpened, openQuestion, remedyAt, type Case, type CaseRemedy } from '../cases/case';
import { isHandedOff } from '../cases/status';
import type { CustomerEvent } from '../events';
import { consented, declined } from '../offers/consent';
import { asReplyToOffer } from '../offers/typed-reply';
import { phrase } from '../templates/phrase';
import { hasOpenTicket, openTicket } from '../tickets/handoff';
import { isAutomaticReply } from './automatic-replies';
import { pickedIn, type Picked } from './choices';
import { isQualifying, newWordsIn, unmarkedThreadIn } from './new-words';
import { message, requestTurn, say } from './turns';

const MAX_CUSTOMER_MESSAGES = 200;

const TOO_LONG = refuse(
  'case_too_long',
  `A case takes ${MAX_CUSTOMER_MESSAGES} messages. Please open a new one.`,
);

const isFull = ({ messages }: Case): boolean =>
  messages.filter(({ from }) => from === 'customer').length >= MAX_CUSTOMER_MESSAGES;

const automaticMessage = ({ id }: Case, text: string): CustomerEvent => ({
  type: 'MessageAdded',
  data: { caseId: id, from: 'customer', automatic: true, personal: { text } },
});

/**
 * A thread that is quoted without marks has no end, and the customer may have written on below it. So a line of it that
 * the case has not seen still counts if it tells of harm, or if it could take back a yes.
 */
function wordsOf(state: Case, text: string): string {
  const seen = state.messages.map((each) => each.text?.replace(/\s+/g, ' ')).join(' ');
  const isOffered = remedyAt(state, 'offered') !== undefined;
  const below = unmarkedThreadIn(text).filter(
    (line) => (alarmIn(line) === 'harm' || (isOffered && isQualifying(line))) && !seen.includes(line),
  );
  return [newWordsIn(text), ...below].join('\n');
}

export function openCase(
  state: Case,
  customerId: string,
  { text, address, ...stated }: OpeningComplaint,
  origin?: Origin,
): CustomerEvent[] {
  if (isOpened(state)) return [];
  const opened: CustomerEvent = { type: 'CaseOpened', data: { caseId: state.id, customerId, origin } };
  const complaint = Object.keys(stated).length > 0 ? stated : undefined;
  if (text === undefined) return [opened, requestTurn(state, { complaint, address })];
  const words = wordsOf(state, text);
  if (!complaint && isAutomaticReply(words)) return [opened, automaticMessage(state, text)];
  return [opened, message(state, 'customer', text), requestTurn(state, { text: words, complaint, address })];
}

/** The case keeps the message whole, and acts only on the customer's new words. */
export function receiveMessage(state: Case, text: string): Decision<CustomerEvent> {
  if (isFull(state)) return TOO_LONG;
  const words = wordsOf(state, text);
  if (isAutomaticReply(words)) return [automaticMessage(state, text)];
  const question = openQuestion(state);
  const picked = question && pickedIn(words, question);
  return [
    message(state, 'customer', text),
    ...(picked ? onPick(state, picked, 'typed') : onWords(state, words)),
  ];
}

export function receiveChoice(state: Case, choiceId: string): Decision<CustomerEvent> {
  const choice = openQuestion(state)?.choices.find(({ id }) => id === choiceId);
  if (!choice) return refuse('choice_closed', `choiceId: no open question of this case has ${choiceId}.`);
  if (isFull(state)) return TOO_LONG;
  return [message(state, 'customer', choice.label), ...onPick(state, choice, 'button')];
}

function onPick(state: Case, { label, means }: Picked, via: 'button' | 'typed'): CustomerEvent[] {
  const open = remedyAt(state, 'offered');
  if (!open || !means.decision) return [requestTurn(state, { text: label, picked: means })];
  if (means.topic === 'thanks') return notNeeded(state, open, { label, means });
  return means.decision === 'approve' ? [consented(state, open, via)] : declined(state, open);
}

/** The offer closes, and no person is needed. The agent answers as it does where there is no offer. */
function notNeeded(state: Case, { quote }: CaseRemedy, { label, means }: Picked): CustomerEvent[] {
  const remedies = withoutEntry(state.remedies, quote.id);
  return [
    { type: 'OfferDeclined', data: { caseId: state.id, quoteId: quote.id } },
    requestTurn({ ...state, remedies }, { text: label, picked: means }),
  ];
}

function onWords(state: Case, words: string): CustomerEvent[] {
  const toOffer = asReplyToOffer(state, words);
  // Once a person holds the case, the words are for them.
  if (isHandedOff(state)) return [...(toOffer ?? []), ...alarmTicket(state, words)];
  const reachesStaff = toOffer?.some(({ type }) => type === 'TicketOpened');
  if (state.awaitsReplyToStaff && !alarmIn(words) && !reachesStaff)
    return [...replyToStaff(state), ...(toOffer ?? [])];
  const toAgent = requestTurn(state, { text: words });
  if (!toOffer) return [toAgent];
  return alarmIn(words) ? [toAgent, ...toOffer] : toOffer;
}

/** An open offer stays open: it is no longer the last message, so no typed "yes" can approve it unseen. */
const replyToStaff = (state: Case): CustomerEvent[] => [
  openTicket(state, { kind: 'handoff', cause: 'replied_to_staff' }),
  say(state, phrase('reply_passed_on')),
];

/** No agent reads a case that a person holds, and an injury must not wait behind an ordinary ticket. */
function alarmTicket(state: Case, words: string): CustomerEvent[] {
  const topic = alarmIn(words);
  // Any other cause would later send the customer an apology, and shadow mode sends nothing.
  const cause = hasOpenTicket(state, 'shadow_mode') ? 'shadow_mode' : 'needs_review';
  return topic && !hasOpenTicket(state, cause, { topic })
    ? [openTicket(state, { kind: 'handoff', cause, topic })]
    : [];
}

export function addStaffMessage(state: Case, text: string): Decision<CustomerEvent> {
  return [message(state, 'staff', text)];
}
