// Acts that end the turn. No tool can record consent, grant an exception, name an amount or reach the gateway.
import {
  Id,
  Ids,
  OPENINGS,
  OneOf,
  Optional,
  QUESTIONS,
  Text,
  isFinalDenial,
  type Framing,
  type HandoffCause,
  type Opening,
  type Order,
  type Question,
  type Reply,
} from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import {
  lastDenial,
  leavesAClaimOpen,
  onlyTheOfferIsOpen,
  overruled,
  withTheRestSetAside,
  wouldOnlySayGoodbye,
} from './backing';
import { MAX_CHOICES, orderReport, refundReport, summaryOf } from './status-reports';
import { done, failure, outgoing, thisTurn, tool, type CallContext, type ToolOutcome } from './tool';

export const MAX_QUESTIONS = 3;

const TICKET_CAUSES = [
  'customer_asked',
  'wants_replacement',
  'offer_declined',
  'needs_review',
  'not_understood',
  'no_orders',
] satisfies HandoffCause[];

/** For staff. The customer never sees it. */
class Explained {
  @Optional() @Text(1000, { blank: true }) rationale?: string;
  /** Titles from the direction. */
  @Optional() @Ids(10) principles?: string[];
}

class Spoken extends Explained {
  @Optional() @OneOf(OPENINGS) opening?: Opening;
}

class Proposal extends Spoken {
  @Id() quoteId!: string;
}

class TicketRequest extends Explained {
  @OneOf(TICKET_CAUSES) cause!: HandoffCause;
}

class Asking extends Spoken {
  @OneOf(QUESTIONS) question!: Question;
  @Optional() @Ids(MAX_CHOICES) orderIds?: string[];
}

class StatusReport extends Spoken {
  @OneOf(['order', 'refund']) about!: 'order' | 'refund';
  @Optional() @Ids(MAX_CHOICES) orderIds?: string[];
}

export const questionsAsked = ({ matter }: Inquiry): number => matter.filter(({ asked }) => asked).length;

/** An opening is used only where the evidence bears it out. */
function framingOf({ evidence }: Inquiry, { opening }: Spoken, { words }: CallContext): Framing | undefined {
  const isTrue = opening !== 'contacted_before' || (evidence.customer?.contacts ?? []).length > 0;
  return opening === undefined && !words ? undefined : { opening: isTrue ? opening : undefined, ...words };
}

function reply(inquiry: Inquiry, chosen: Reply, spoken: Spoken, context: CallContext): ToolOutcome {
  const framing = framingOf(inquiry, spoken, context);
  return done({
    type: 'ReplyChosen',
    data: { ...outgoing(inquiry), reply: chosen, personal: framing && { framing } },
  });
}

const ordersAmong = ({ evidence }: Inquiry, ids: string[] = []): Order[] =>
  evidence.orders.filter(({ id }) => ids.includes(id));

/** Policy sends the quote to a manager or to the customer, so calling the wrong one of two tools changes nothing. */
function propose(inquiry: Inquiry, proposal: Proposal, context: CallContext): ToolOutcome {
  const { quoteId, rationale } = proposal;
  const ruling = inquiry.turn.rulings.find(({ quote }) => quote?.id === quoteId);
  if (!ruling) return failure('No such quote. Call check_refund_policy first, and use the id that it gives.');
  const framing = framingOf(inquiry, proposal, context);
  const briefing = ruling.exceptionFor?.length
    ? { rationale, contacts: inquiry.evidence.customer?.contacts }
    : undefined;
  const personal = (briefing ?? framing) && { ...briefing, framing };
  const proposed = done({ type: 'RefundProposed', data: { ...thisTurn(inquiry), quoteId, personal } });
  return withTheRestSetAside(inquiry, context, ruling.claim, proposed);
}

export const ACTING_TOOLS = {
  propose_refund: tool(
    'Offers a quote to the customer, who alone can accept it. Ends the turn.',
    Proposal,
    propose,
  ),

  request_exception: tool(
    'Asks a manager to grant a quote that needs an exception. Say why in the rationale. Ends the turn.',
    Proposal,
    propose,
  ),

  ask_customer: tool(
    'Asks the customer a question about the given orders. Ends the turn.',
    Asking,
    (inquiry, asking, context) => {
      if (context.planner !== 'playbook' && questionsAsked(inquiry) >= MAX_QUESTIONS)
        return overruled(inquiry, 'too_many_questions');
      const { question, orderIds } = asking;
      const named = ordersAmong(inquiry, orderIds);
      const orders =
        named.length === 0 && question === 'which_order'
          ? inquiry.evidence.orders.slice(0, MAX_CHOICES)
          : named;
      if (orders.length === 0 && question === 'which_order') return failure('This customer has no orders.');
      return reply(inquiry, { template: question, orders: orders.map(summaryOf) }, asking, context);
    },
  ),

  report_status: tool(
    'Tells the customer where their orders or refunds stand. Ends the turn.',
    StatusReport,
    (inquiry, report, context) => {
      if (context.planner !== 'playbook' && leavesAClaimOpen(inquiry))
        return overruled(inquiry, 'left_a_claim_open');
      if (report.about === 'order' && inquiry.evidence.orders.length === 0)
        return failure('This customer has no orders.');
      const reportOn = report.about === 'order' ? orderReport : refundReport;
      const status = reportOn(inquiry.evidence, ordersAmong(inquiry, report.orderIds));
      return withTheRestSetAside(inquiry, context, 'status', reply(inquiry, status, report, context));
    },
  ),

  create_ticket: tool(
    'Hands the case to a person. Ends the turn.',
    TicketRequest,
    (inquiry, { cause }, { planner }) => {
      const denial = lastDenial(inquiry);
      const turnsOfferDown =
        inquiry.turn.openOffer !== undefined && (cause === 'wants_replacement' || cause === 'offer_declined');
      const isWarranted =
        cause === 'customer_asked' || (cause === 'needs_review' && wouldOnlySayGoodbye(inquiry));
      // Setting a claim aside must not become a way to keep it from Policy.
      const hasGround = denial !== undefined || (isWarranted && inquiry.turn.deferred === 0);
      const mayHandOff =
        turnsOfferDown ||
        (cause === 'customer_asked' && onlyTheOfferIsOpen(inquiry)) ||
        (hasGround && !leavesAClaimOpen(inquiry));
      if (planner !== 'playbook' && !mayHandOff) return overruled(inquiry, 'concluded_without_policy');
      // The cause picks what the customer is told, so it must be one that the turn bears out.
      const isBorneOut = planner === 'playbook' || turnsOfferDown || cause === 'customer_asked';
      return done({
        type: 'HandoffRequested',
        data: { ...outgoing(inquiry), cause: isBorneOut ? cause : 'needs_review', denial },
      });
    },
  ),

  finish: tool(
    "Tells the customer Policy's denial, or repeats the open offer. Ends the turn.",
    Spoken,
    (inquiry, spoken, context) => {
      const denial = lastDenial(inquiry);
      const isFinal = denial !== undefined && isFinalDenial(denial.code);
      if (context.planner !== 'playbook' && (!isFinal || leavesAClaimOpen(inquiry)))
        return overruled(inquiry, 'concluded_without_policy');
      const chosen: Reply = isFinal
        ? { template: 'denial', denial }
        : { template: inquiry.turn.openOffer ? 'offer_stands' : 'goodbye' };
      const topic = inquiry.turn.rulings.at(-1)?.claim ?? 'first';
      return withTheRestSetAside(inquiry, context, topic, reply(inquiry, chosen, spoken, context));
    },
  ),
};
