// No tool here can record consent, grant an exception, name an amount or reach the gateway.
import {
  Claim,
  Id,
  Ids,
  OneOf,
  Optional,
  QUESTIONS,
  Text,
  derivedId,
  isFinalDenial,
  type AgentEvent,
  type HandoffCause,
  type OfTurn,
  type Order,
  type OrderSummary,
  type Question,
  type Reply,
} from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { failure, tool, type ToolOutcome } from './tool';

export const MAX_QUESTIONS = 3;
export const MAX_CHOICES = 10;

const TICKET_CAUSES = [
  'customer_asked',
  'wants_replacement',
  'offer_declined',
  'needs_review',
  'not_understood',
  'no_orders',
] satisfies HandoffCause[];

class Explained {
  /** For staff. The customer never sees it. */
  @Optional() @Text(1000, { blank: true }) rationale?: string;
}

class Proposal extends Explained {
  @Id() quoteId!: string;
}

class TicketRequest extends Explained {
  @OneOf(TICKET_CAUSES) cause!: HandoffCause;
}

class Asking {
  @OneOf(QUESTIONS) question!: Question;
  @Optional() @Ids(MAX_CHOICES) orderIds?: string[];
}

const thisTurn = ({ caseId, turn }: Inquiry): OfTurn => ({ caseId, turn: turn.number });

const concluding = (inquiry: Inquiry): OfTurn & { draft?: true } => ({
  ...thisTurn(inquiry),
  ...(inquiry.evidence.policy?.rulebook.mode === 'shadow' && { draft: true }),
});

const done = (event: AgentEvent): ToolOutcome => ({ result: { done: true }, events: [event] });

const reply = (inquiry: Inquiry, chosen: Reply): ToolOutcome =>
  done({ type: 'ReplyChosen', data: { ...concluding(inquiry), reply: chosen } });

/** The model can neither grant nor refuse, so a conclusion that Policy has not backed is left to the playbook. */
const overruled = (inquiry: Inquiry, cause: string): ToolOutcome => ({
  result: { error: 'No policy decision backs this. The playbook takes over.' },
  events: [{ type: 'PlaybookTookOver', data: { ...thisTurn(inquiry), cause } }],
});

export const questionsAsked = ({ matter }: Inquiry): number => matter.filter(({ asked }) => asked).length;

function summaryOf({ id, status, items }: Order): OrderSummary {
  return { id, status, items: items.map(({ name }) => ({ name })) };
}

/** Policy sends the quote to a manager or to the customer, so calling the wrong one of two tools changes nothing. */
function propose(inquiry: Inquiry, { quoteId, rationale }: Proposal): ToolOutcome {
  const ruling = inquiry.turn.rulings.find(({ quote }) => quote?.id === quoteId);
  if (!ruling) return failure('No such quote. Call check_refund_policy first, and use the id that it gives.');
  const personal = ruling.exceptionFor?.length
    ? { rationale, contacts: inquiry.evidence.customer?.contacts ?? [] }
    : undefined;
  return done({ type: 'RefundProposed', data: { ...thisTurn(inquiry), quoteId, personal } });
}

export const ACTING_TOOLS = {
  check_refund_policy: tool(
    'Asks Policy about a claim. Answers a quote or a coded denial. Leave out items to claim the whole order.',
    Claim,
    (inquiry, claim) => {
      const claimId = derivedId('clm', inquiry.caseId, inquiry.turn.number, inquiry.turn.rulings.length);
      return { events: [{ type: 'QuoteRequested', data: { ...thisTurn(inquiry), claimId, claim } }] };
    },
  ),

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
    (inquiry, asking, planner) => {
      if (planner === 'model' && questionsAsked(inquiry) >= MAX_QUESTIONS)
        return overruled(inquiry, 'too_many_questions');
      const { question, orderIds = [] } = asking;
      const named = inquiry.evidence.orders.filter(({ id }) => orderIds.includes(id));
      const orders =
        named.length === 0 && question === 'which_order'
          ? inquiry.evidence.orders.slice(0, MAX_CHOICES)
          : named;
      if (orders.length === 0 && question === 'which_order') return failure('This customer has no orders.');
      return reply(inquiry, { template: question, orders: orders.map(summaryOf) });
    },
  ),

  create_ticket: tool(
    'Hands the case to a person. Ends the turn.',
    TicketRequest,
    (inquiry, { cause }, planner) => {
      const { rulings, openOffer } = inquiry.turn;
      const denial = rulings.at(-1)?.denial;
      const backed =
        cause === 'customer_asked' ||
        (openOffer && (cause === 'wants_replacement' || cause === 'offer_declined')) ||
        (denial !== undefined && !rulings.some(({ quote }) => quote));
      if (planner === 'model' && !backed) return overruled(inquiry, 'concluded_without_policy');
      return done({ type: 'HandoffRequested', data: { ...concluding(inquiry), cause, denial } });
    },
  ),

  finish: tool(
    "Tells the customer Policy's denial, or repeats the open offer. Ends the turn.",
    Explained,
    (inquiry, _, planner) => {
      const { rulings, openOffer } = inquiry.turn;
      const denial = rulings.at(-1)?.denial;
      if (
        denial &&
        isFinalDenial(denial.code) &&
        (planner === 'playbook' || !rulings.some(({ quote }) => quote))
      ) {
        return reply(inquiry, { template: 'denial', denial });
      }
      if (planner === 'model') return overruled(inquiry, 'concluded_without_policy');
      return reply(inquiry, { template: openOffer ? 'offer_stands' : 'goodbye' });
    },
  ),
};
