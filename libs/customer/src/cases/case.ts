import type { AttachmentView } from '@redress/api';
import {
  type Author,
  type Denial,
  type Origin,
  type Quote,
  type Refund,
  type StaffClaimed,
  type Units,
} from '@redress/contracts';
import type { OpenQuestion } from '../conversations/choices';
import { EMPTY_DESK, type Desk } from '../desk/desk';
import type { OfferBasis, OfferMoved, ShopActionNoted, StaffClaimRuled } from '../events';
import { DEFAULT_TEMPLATES, type Templates } from '../templates/defaults';
import type { Ticket } from '../tickets/ticket';

interface CaseMessage {
  from: Author;
  /** The text is absent once the customer's data is erased. */
  text?: string;
  at: string;
  showsOffer?: string;
  automatic?: boolean;
  unverified?: boolean;
  question?: OpenQuestion;
}

type OfferStage = 'awaiting_exception' | 'offered' | 'consented' | OfferMoved['stage'];

/** A quote that was proposed in this case, and how far it has come. */
export interface CaseRemedy {
  quote: Quote;
  /** What the quote was before each part of its return was split off, oldest first. */
  earlier: readonly Quote[];
  basis?: OfferBasis;
  /** A quote that no manager has granted was never shown. */
  wasShown: boolean;
  stage: OfferStage;
  /** How often the customer's words were no clear answer to it. */
  unclearAnswers: number;
  /** The customer said no, to the offer or after approving it. */
  turnedDown: boolean;
  /** Why it closed, where that is known. */
  closedBecause?: OfferMoved['cause'];
  /** It was staff who turned it down. */
  withdrawnByStaff?: boolean;
  /** Orders has registered its return. */
  hasReturn?: boolean;
  /** The goods that came in parcels which left the return open. */
  arrived: readonly Units[];
  /** The case's turn when it was approved. Cleared once the customer is told something else that a "no" could answer. */
  approvedInTurn?: number;
  /** When the remedy, or one of its refunds, last moved on. */
  movedAt: string;
}

interface OpenTurn {
  turn: number;
  requestedAt: string;
  /** The turn takes up an issue that was set aside. */
  followUp?: boolean;
  /** The agent has set an issue aside in it. */
  setsAside?: boolean;
}

export interface Case {
  id: string;
  /** The shop's setting, for what is said next. What was said is in the events, and no fold reads this. */
  templates: Templates;
  /** The id is empty until the case is opened. */
  customerId: string;
  /** The message that opened it, if it came over Kafka. */
  origin?: Origin;
  openedAt: string;
  updatedAt: string;
  messages: readonly CaseMessage[];
  turn: number;
  answeredTurn: number;
  /** Turns that have had no answer of their own, oldest first. A later turn's answer may have covered them. */
  openTurns: readonly OpenTurn[];
  awaitsReply: boolean;
  /** Issues that the agent put off, and has not yet had a turn for. */
  deferredIssues: number;
  /** The customer has not yet heard that a review was asked for. */
  owesReviewNotice: boolean;
  /** The last that the customer was told of, unless a refund has been proposed since. */
  denial?: Denial;
  /** The remedies by quote, oldest first. */
  remedies: ReadonlyMap<string, CaseRemedy>;
  refunds: ReadonlyMap<string, Refund>;
  /** The last news of each quote's shop action. */
  shopActions: ReadonlyMap<string, ShopActionNoted>;
  /** This is set while a refund is held. */
  heldSince?: string;
  tickets: readonly Ticket[];
  staffClaims: readonly (StaffClaimed & Partial<StaffClaimRuled>)[];
  /** Staff wrote while the agent had the case, so the customer's next words are for them. */
  awaitsReplyToStaff: boolean;
  /** The orders that were named in a complaint, a claim or an offer, the latest last. */
  orderIds: readonly string[];
  attachments: readonly AttachmentView[];
  desk: Desk;
}

export function unopenedCase(id: string, templates: Templates = DEFAULT_TEMPLATES): Case {
  return {
    id,
    templates,
    customerId: '',
    openedAt: '',
    updatedAt: '',
    messages: [],
    turn: 0,
    answeredTurn: 0,
    openTurns: [],
    awaitsReply: false,
    deferredIssues: 0,
    owesReviewNotice: false,
    remedies: new Map(),
    refunds: new Map(),
    shopActions: new Map(),
    tickets: [],
    staffClaims: [],
    awaitsReplyToStaff: false,
    orderIds: [],
    attachments: [],
    desk: EMPTY_DESK,
  };
}

export const isOpened = (state: Case): boolean => state.customerId !== '';

/** The last thing that a person or the agent said. */
export const lastMessage = ({ messages }: Case): CaseMessage | undefined =>
  messages.findLast(({ automatic }) => !automatic);

export const writesUnverified = ({ messages }: Case): boolean =>
  messages.findLast(({ from }) => from === 'customer')?.unverified === true;

/** A notice, such as a receipt, may follow a question and leave it open. Choices to consent need the offer last. */
export function openQuestion(state: Case): OpenQuestion | undefined {
  if (state.awaitsReply)
    return state.messages.findLast(
      ({ from, question, automatic }) => question ?? (from !== 'agent' && !automatic),
    )?.question;
  const { question, showsOffer } = lastMessage(state) ?? {};
  return state.remedies.get(showsOffer ?? '')?.stage === 'offered' ? question : undefined;
}

/** A case hears of a refund that is only `requested` when it is held. */
export const heldRefund = ({ refunds }: Pick<Case, 'refunds'>): Refund | undefined =>
  [...refunds.values()].find(({ status }) => status === 'requested');

export const hasRefund = ({ refunds }: Quote, id?: string): boolean =>
  refunds.some(({ refundId }) => refundId === id);

/** Payments has reported on one of the quote's refunds. Its news can overtake any other service's. */
export const hasRefundNews = (state: Case, quote: Quote): boolean =>
  quote.refunds.some(({ refundId }) => state.refunds.has(refundId));

export const asShown = ({ earlier, quote }: CaseRemedy): Quote => earlier[0] ?? quote;

/** The offer has been shown, and the customer can still decline it or withdraw their approval. */
export const canBeTurnedDown = ({ stage }: CaseRemedy): boolean =>
  stage === 'offered' || stage === 'consented' || stage === 'awaiting_return';

/** The remedy is past the point where it can be withdrawn. */
export const isUnderWay = ({ stage }: CaseRemedy): boolean =>
  stage === 'returned' || stage === 'with_shop' || stage === 'authorized';

export const isByStaff = ({ staffClaims }: Case, { id }: Pick<Quote, 'id'>): boolean =>
  staffClaims.some(({ quoteId }) => quoteId === id);

export const pendingShopActions = ({ shopActions }: Case): ShopActionNoted[] =>
  [...shopActions.values()].filter(({ status }) => status === 'pending');

/** The newest remedy at one of these stages. */
export const remedyAt = ({ remedies }: Case, ...stages: OfferStage[]): CaseRemedy | undefined =>
  [...remedies.values()].findLast(({ stage }) => stages.includes(stage));

export const openTickets = ({ tickets }: Case): Ticket[] => tickets.filter(({ closed }) => !closed);

export const awaitingEvidence = (state: Case): Ticket[] =>
  openTickets(state).filter(({ evidence }) => !evidence);
