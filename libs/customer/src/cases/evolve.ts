import { MAX_ORDERS_OF_CASE } from '@redress/api';
import type { Recorded } from '@redress/contracts';
import { evolveDesk } from '../desk/desk';
import type { CustomerEvent, MessageAdded, OfferSplit } from '../events';
import { evolveTickets } from '../tickets/ticket';
import { heldRefund, type Case, type CaseRemedy } from './case';
import { isHandedOff } from './status';

export function evolve(state: Case, event: Recorded<CustomerEvent>): Case {
  return {
    ...state,
    updatedAt: event.time,
    tickets: evolveTickets(state.tickets, event),
    desk: evolveDesk(state.desk, event),
    orderIds: withOrder(state.orderIds, orderNamedBy(event)),
    ...changeOf(state, event),
  };
}

function orderNamedBy({ type, data }: CustomerEvent): string | undefined {
  if (type === 'TurnRequested') return data.complaint?.orderId ?? data.picked?.orderId;
  if (type === 'TicketOpened') return (data.denial ?? data.offer ?? data.reading)?.orderId;
  if ('quote' in data) return data.quote.orderId;
  return 'denial' in data ? data.denial?.orderId : undefined;
}

const withOrder = (ids: readonly string[], id?: string): readonly string[] =>
  id === undefined || ids.at(-1) === id
    ? ids
    : [...ids.filter((other) => other !== id), id].slice(-MAX_ORDERS_OF_CASE);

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
      const { from, personal, showsOffer, automatic, unverified, asks, choices } = data;
      const question = asks && choices && { asks, choices };
      const message = { from, text: personal?.text, at: time, showsOffer, automatic, unverified, question };
      const owesReviewNotice = state.owesReviewNotice && !data.templates?.includes('review_requested');
      return {
        messages: [...state.messages, message],
        owesReviewNotice,
        ...(from === 'staff' && talkMovedOn(state)),
        ...(from !== 'agent' &&
          !automatic && {
            awaitsReplyToStaff: from === 'staff' && (!isHandedOff(state) || isQuestion(data)),
          }),
        // A robot's reply puts off no deadline.
        ...(automatic && { updatedAt: state.updatedAt }),
      };
    }
    case 'FileAttached': {
      const { attachmentId: id, mediaType, bytes, personal } = data;
      const name = personal?.text ?? '[erased]';
      return { attachments: [...state.attachments, { id, name, mediaType, bytes, at: time }] };
    }
    // What staff do among themselves puts off no deadline.
    case 'NoteAdded':
    case 'TicketAssigned':
      return { updatedAt: state.updatedAt };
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
        earlier: [],
        basis: data.personal,
        wasShown: type === 'OfferShown',
        arrived: [],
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
      return moved(data.quoteId, { turnedDown: true, withdrawnByStaff: data.byStaff });
    case 'OfferMoved':
      return moved(data.quoteId, {
        stage: data.stage,
        closedBecause: data.cause,
        ...(data.stage === 'awaiting_return' && { hasReturn: true }),
      });
    case 'ReturnPartNoted': {
      const before = state.remedies.get(data.quoteId)?.arrived ?? [];
      return withRemedy(state, data.quoteId, { arrived: [...before, ...data.items] });
    }
    case 'OfferSplit':
      return withSplit(state, data, time);
    case 'ShopActionNoted':
      return { ...moved(data.quoteId), shopActions: new Map(state.shopActions).set(data.quoteId, data) };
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
            awaitsReplyToStaff: false,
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

function withSplit({ remedies }: Case, { quoteId, part, rest }: OfferSplit, time: string): Partial<Case> {
  const whole = remedies.get(quoteId);
  if (!whole) return {};
  const ofPart: CaseRemedy = {
    quote: part,
    earlier: [],
    wasShown: true,
    stage: 'returned',
    unclearAnswers: 0,
    turnedDown: false,
    hasReturn: true,
    arrived: [],
    movedAt: time,
  };
  const ofRest = { ...whole, quote: rest, earlier: [...whole.earlier, whole.quote] };
  return { remedies: new Map(remedies).set(quoteId, ofRest).set(part.id, ofPart) };
}

function talkMovedOn({ remedies }: Case, unclearAbout?: string): Partial<Case> {
  const movedOn = (remedy: CaseRemedy): CaseRemedy => ({
    ...remedy,
    approvedInTurn: undefined,
    unclearAnswers: remedy.unclearAnswers + (remedy.quote.id === unclearAbout ? 1 : 0),
  });
  return { remedies: new Map([...remedies].map(([id, remedy]) => [id, movedOn(remedy)])) };
}

/** Staff often ask one last thing as they close a ticket. Thanks for a plain last word need no person. */
const isQuestion = ({ templates, personal }: MessageAdded): boolean =>
  !templates && (personal?.text.includes('?') ?? false);
