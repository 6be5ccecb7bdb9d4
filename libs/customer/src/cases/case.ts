import type {
  Author,
  Basis,
  CustomerEvent,
  Denial,
  OfferMoved,
  Origin,
  Quote,
  Recorded,
  Refund,
  StaffClaimRuled,
  StaffClaimed,
} from '@redress/contracts';
import type { OpenQuestion } from '../conversations/choices';
import { DEFAULT_TEMPLATES, type Templates } from '../templates/defaults';
import { evolveTickets, type Ticket } from '../tickets/ticket';

export interface CaseMessage {
  from: Author;
  /** Absent once the customer's data is erased. */
  text?: string;
  at: string;
  showsOffer?: string;
  automatic?: boolean;
  question?: OpenQuestion;
}

export type OfferStage = 'awaiting_exception' | 'offered' | 'consented' | OfferMoved['stage'];

/** A quote that was proposed in this case, and how far it has come. */
export interface CaseRemedy {
  quote: Quote;
  basis?: Basis;
  stage: OfferStage;
  /** How often the customer's words were no clear answer to it. */
  unclearAnswers: number;
  /** The customer said no, to the offer or after approving it. */
  turnedDown: boolean;
  /** The case's turn when it was approved. Cleared once the customer is told something else that a "no" could answer. */
  approvedInTurn?: number;
  /** When it, or one of its refunds, last moved on. */
  movedAt: string;
}

export interface OpenTurn {
  turn: number;
  requestedAt: string;
  /** It takes up an issue that was set aside. */
  followUp?: boolean;
  /** The agent has set an issue aside in it. */
  setsAside?: boolean;
}

export interface Case {
  id: string;
  /** The shop's setting, for what is said next. What was said is in the events, and no fold reads this. */
  templates: Templates;
  /** Empty until the case is opened. */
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
  /** By quote, oldest first. */
  remedies: ReadonlyMap<string, CaseRemedy>;
  refunds: ReadonlyMap<string, Refund>;
  /** While a refund is held. */
  heldSince?: string;
  tickets: readonly Ticket[];
  staffClaims: readonly (StaffClaimed & Partial<StaffClaimRuled>)[];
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
    tickets: [],
    staffClaims: [],
  };
}

export const isOpened = (state: Case): boolean => state.customerId !== '';

export function evolve(state: Case, event: Recorded<CustomerEvent>): Case {
  return {
    ...state,
    updatedAt: event.time,
    tickets: evolveTickets(state.tickets, event),
    ...changeOf(state, event),
  };
}

/** The case as it will be once these events are recorded. */
export const after = (before: Case, events: readonly CustomerEvent[], now: string): Case =>
  events.reduce((state, event) => evolve(state, { time: now, actor: '', ...event }), before);

function changeOf(state: Case, { type, data, time }: Recorded<CustomerEvent>): Partial<Case> {
  const moved = (quoteId: string, change: Partial<CaseRemedy> = {}): Partial<Case> =>
    withRemedy(state, quoteId, { ...change, movedAt: time });
  switch (type) {
    case 'CaseOpened':
      return { customerId: data.customerId, origin: data.origin, openedAt: time };
    case 'MessageAdded': {
      const { from, personal, showsOffer, automatic, asks, choices } = data;
      const question = asks && choices && { asks, choices };
      const message = { from, text: personal?.text, at: time, showsOffer, automatic, question };
      const owesReviewNotice = state.owesReviewNotice && !data.templates?.includes('review_requested');
      return {
        messages: [...state.messages, message],
        owesReviewNotice,
        ...(from === 'staff' && talkMovedOn(state)),
        // A robot's reply puts off no deadline.
        ...(automatic && { updatedAt: state.updatedAt }),
      };
    }
    case 'TurnRequested':
      return {
        turn: data.turn,
        openTurns: [...state.openTurns, { turn: data.turn, requestedAt: time, followUp: data.followUp }],
        awaitsReply: false,
        deferredIssues: state.deferredIssues - (data.followUp ? 1 : 0),
      };
    case 'FollowUpPromised':
      return {
        deferredIssues: state.deferredIssues + 1,
        openTurns: state.openTurns.map((open) => ({ ...open, setsAside: true })),
      };
    case 'TurnAnswered':
      return {
        answeredTurn: Math.max(state.answeredTurn, data.turn),
        openTurns: state.openTurns.filter(({ turn }) => turn !== data.turn),
        awaitsReply: data.turn < state.answeredTurn ? state.awaitsReply : data.awaitsReply,
        denial: data.denial ?? state.denial,
        ...talkMovedOn(state, data.unclearAbout),
      };
    case 'ExceptionAwaited':
    case 'OfferShown': {
      const shown = data.quote.needsConsent ? 'offered' : 'consented';
      const remedy: CaseRemedy = {
        quote: data.quote,
        basis: data.personal,
        unclearAnswers: 0,
        stage: type === 'OfferShown' ? shown : 'awaiting_exception',
        turnedDown: false,
        movedAt: time,
      };
      return { remedies: new Map(state.remedies).set(data.quote.id, remedy), denial: undefined };
    }
    case 'ConsentGiven':
      return {
        ...moved(data.quoteId, { stage: 'consented', approvedInTurn: state.turn }),
        awaitsReply: false,
      };
    case 'OfferDeclined':
      return moved(data.quoteId, { stage: 'closed', turnedDown: true });
    case 'ConsentWithdrawn':
      return moved(data.quoteId, { turnedDown: true });
    case 'OfferMoved':
      return moved(data.quoteId, { stage: data.stage });
    case 'RefundNoted': {
      const refunds = new Map(state.refunds).set(data.refund.id, data.refund);
      const heldSince = heldRefund({ refunds }) && (state.heldSince ?? time);
      return { ...moved(data.quoteId), refunds, heldSince };
    }
    case 'TicketOpened':
      if (data.kind === 'review') return { owesReviewNotice: !data.silent };
      return data.kind === 'handoff'
        ? {
            answeredTurn: state.turn,
            openTurns: [],
            awaitsReply: false,
            deferredIssues: 0,
            owesReviewNotice: false,
          }
        : {};
    case 'StaffClaimed':
      return { staffClaims: [...state.staffClaims, data] };
    case 'StaffClaimRuled':
      return {
        staffClaims: state.staffClaims.map((each) =>
          each.claimId === data.claimId ? { ...each, ...data } : each,
        ),
      };
    case 'CaseLapsed':
      return { awaitsReply: false };
    default:
      return {};
  }
}

function withRemedy({ remedies }: Case, quoteId: string, change: Partial<CaseRemedy>): Partial<Case> {
  const remedy = remedies.get(quoteId);
  return remedy ? { remedies: new Map(remedies).set(quoteId, { ...remedy, ...change }) } : {};
}

function talkMovedOn({ remedies }: Case, unclearAbout?: string): Partial<Case> {
  const movedOn = (remedy: CaseRemedy): CaseRemedy => ({
    ...remedy,
    approvedInTurn: undefined,
    unclearAnswers: remedy.unclearAnswers + (remedy.quote.id === unclearAbout ? 1 : 0),
  });
  return { remedies: new Map([...remedies].map(([id, remedy]) => [id, movedOn(remedy)])) };
}

/** The last thing that a person or the agent said. */
export const lastMessage = ({ messages }: Case): CaseMessage | undefined =>
  messages.findLast(({ automatic }) => !automatic);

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

/** The newest remedy at one of these stages. */
export const remedyAt = ({ remedies }: Case, ...stages: OfferStage[]): CaseRemedy | undefined =>
  [...remedies.values()].findLast(({ stage }) => stages.includes(stage));

export const openTickets = ({ tickets }: Case): Ticket[] => tickets.filter(({ closed }) => !closed);

export const awaitingEvidence = (state: Case): Ticket[] =>
  openTickets(state).filter(({ evidence }) => !evidence);
