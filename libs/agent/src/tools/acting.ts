// Acts that end the turn. No tool can record consent, grant an exception, name an amount or reach the gateway.
import {
  Id,
  Ids,
  OPENINGS,
  OneOf,
  Optional,
  QUESTIONS,
  countBySku,
  isFinalDenial,
  type Basis,
  type Claim,
  type Framing,
  type Meaning,
  type Opening,
  type Order,
  type Reply,
} from '@redress/contracts';
import type { Inquiry, Ruling } from '../inquiries/inquiry';
import { MAX_CHOICES } from '../questions/choices';
import { isSmallTalk, needsNothing } from '../playbook/courtesy';
import { isUnsent } from '../playbook/findings';
import { hear } from '../playbook/hearing';
import { leftOver } from '../playbook/left-over';
import { askedToGoOn, mayRepeat } from '../playbook/open-offer';
import { deferral, hasRoomFor } from './asides';
import { isBorneOut, mayAskAbout } from './corroboration';
import { Explained } from './explained';
import { handOff } from './handoffs';
import { isSameClaim, mayNeedNothing, objection, objectionToClosing, statedClaim } from './objections';
import {
  WHETHER_TO_GO_ON,
  confirmationOf,
  hasAskedEnough,
  questionFor,
  type AskedQuestion,
} from '../questions/questions';
import { canReport, reportOn } from './status-reports';
import { done, failure, outgoing, thisTurn, tool, type CallContext, type ToolOutcome } from './tool';

const REPORTS = {
  order: 'order_status',
  refund: 'refund_status',
  return_policy: 'return_policy',
  return_address: 'return_address',
} as const;

/** A third unclear answer to an offer gets a person. */
const MOST_ASKED_TO_GO_ON = 2;

class Spoken extends Explained {
  @Optional() @OneOf(OPENINGS) opening?: Opening;
}

class Proposal extends Spoken {
  @Id() quoteId!: string;
}

class Asking extends Spoken {
  @OneOf([...QUESTIONS, 'what_is_wanted']) question!: AskedQuestion;
  @Optional() @Ids(MAX_CHOICES) orderIds?: string[];
}

class StatusReport extends Spoken {
  @OneOf(Object.keys(REPORTS)) about!: keyof typeof REPORTS;
  @Optional() @Ids(MAX_CHOICES) orderIds?: string[];
}

/** An opening is used only where the evidence bears it out. */
function framingOf({ evidence }: Inquiry, { opening }: Spoken, { words }: CallContext): Framing | undefined {
  const isTrue = opening !== 'contacted_before' || (evidence.customer?.contacts ?? []).length > 0;
  return opening === undefined && !words ? undefined : { opening: isTrue ? opening : undefined, ...words };
}

function reply(inquiry: Inquiry, chosen: Reply, spoken: Spoken, context: CallContext): ToolOutcome {
  const framing = framingOf(inquiry, spoken, context);
  return done({
    type: chosen.terms ? 'TermsExplained' : 'ReplyChosen',
    data: { ...outgoing(inquiry), reply: chosen, personal: framing && { framing } },
  });
}

function ask(inquiry: Inquiry, question: Reply, spoken: Spoken, context: CallContext): ToolOutcome {
  if (!hasAskedEnough(inquiry, question)) return reply(inquiry, question, spoken, context);
  return context.planner === 'playbook'
    ? handOff(inquiry, { cause: 'not_understood' }, context)
    : objection(inquiry, 'too_many_questions');
}

const ordersAmong = ({ evidence }: Inquiry, ids: string[] = []): Order[] =>
  evidence.orders.filter(({ id }) => ids.includes(id));

/** A conclusion closes the matter, so what it does not deal with is set aside first. Too much of that takes a person. */
function withTheRestSetAside(inquiry: Inquiry, answered: Meaning, conclusion: ToolOutcome): ToolOutcome {
  const left = leftOver(inquiry, hear(inquiry), answered);
  if (!hasRoomFor(inquiry, left.length)) return handOff(inquiry, {}, { planner: 'playbook' });
  return {
    ...conclusion,
    events: [...left.map((words) => deferral(inquiry, words)), ...(conclusion.events ?? [])],
  };
}

/** "You told us" is said only of what the customer stated plainly or picked. A planner's reading is shown as one. */
function basisOf(inquiry: Inquiry, { claim, words, quote }: Ruling): Basis {
  const held = countBySku(inquiry.evidence.orders.find(({ id }) => id === claim.orderId)?.items ?? []);
  const ordered = (quote?.items ?? []).map(({ sku, quantity }) => ({
    sku,
    quantity: held.get(sku) ?? quantity,
  }));
  const stated = statedClaim(inquiry);
  if (stated && isSameClaim(claim, stated, inquiry)) return { ordered };
  return words === undefined ? { ordered, inferred: true } : { ordered, words };
}

/** Policy sends the quote to a manager or to the customer, so calling the wrong one of two tools changes nothing. */
function propose(inquiry: Inquiry, proposal: Proposal, context: CallContext): ToolOutcome {
  const { quoteId, rationale } = proposal;
  const ruling = inquiry.turn.rulings.find(({ quote }) => quote?.id === quoteId);
  if (!ruling) return failure('No such quote. Call check_refund_policy first, and use the id that it gives.');
  if (context.planner === 'model' && !isBorneOut(inquiry, ruling))
    return ask(inquiry, confirmationOf(inquiry, ruling.claim), proposal, context);
  const personal = {
    ...(ruling.exceptionFor?.length && { rationale, contacts: inquiry.evidence.customer?.contacts }),
    framing: framingOf(inquiry, proposal, context),
    basis: basisOf(inquiry, ruling),
  };
  const proposed = done({ type: 'RefundProposed', data: { ...thisTurn(inquiry), quoteId, personal } });
  return withTheRestSetAside(inquiry, ruling.claim, proposed);
}

function askWhetherToGoOn(inquiry: Inquiry, spoken: Spoken, context: CallContext): ToolOutcome {
  return inquiry.matter.filter(askedToGoOn).length < MOST_ASKED_TO_GO_ON
    ? ask(inquiry, WHETHER_TO_GO_ON, spoken, context)
    : handOff(inquiry, { cause: 'not_understood' }, { planner: 'playbook' });
}

/** Whoever has seen a fault in goods that were sent has them, and the carrier's record may be behind. */
const tellsOfArrival = (inquiry: Inquiry, { reason, orderId = '' }: Claim): boolean =>
  reason === 'DEFECTIVE' && !ordersAmong(inquiry, [orderId]).every(isUnsent);

function farewell(inquiry: Inquiry): Reply {
  if (inquiry.turn.openOffer) return { template: 'offer_stands' };
  const matter = hear(inquiry);
  const isThanks = needsNothing(matter) || !matter.every(({ issues }) => issues.every(isSmallTalk));
  return { template: isThanks && !inquiry.turn.withManager ? 'thanks' : 'goodbye' };
}

export const ACTING_TOOLS = {
  propose_refund: tool(
    'Offers a quote to the customer, who alone can accept it. One that needs an exception goes to a manager first: say why in the rationale. Ends the turn.',
    Proposal,
    propose,
  ),

  request_exception: tool(
    'Asks a manager to grant a quote that needs an exception. Say why in the rationale. Ends the turn.',
    Proposal,
    propose,
  ),

  ask_customer: tool(
    'Asks the customer a question about the given orders. Redress adds the choices. Ends the turn.',
    Asking,
    (inquiry, asking, context) => {
      const { question, orderIds } = asking;

      if (question.startsWith('which_') && inquiry.evidence.orders.length === 0)
        return failure('This customer has no orders.');
      return ask(inquiry, questionFor(inquiry, question, ordersAmong(inquiry, orderIds)), asking, context);
    },
  ),

  report_status: tool(
    'Tells the customer where their orders, refunds or returns stand, the return policy, or the return address. Ends the turn.',
    StatusReport,
    (inquiry, report, context) => {
      const [topic, orders] = [REPORTS[report.about], ordersAmong(inquiry, report.orderIds)];
      if (context.planner !== 'playbook') {
        const objected =
          objectionToClosing(inquiry) ??
          (canReport(inquiry, topic, orders) ? undefined : 'nothing_to_report');
        if (objected) return objection(inquiry, objected);
      }
      if (context.planner === 'model' && !mayAskAbout(inquiry, topic))
        return objection(inquiry, 'concluded_without_policy');
      const answered = { topic, orderId: orders.length === 1 ? orders[0]?.id : undefined };
      return withTheRestSetAside(
        inquiry,
        answered,
        reply(inquiry, reportOn(topic, inquiry.evidence, orders), report, context),
      );
    },
  ),

  finish: tool(
    "Tells the customer Policy's final denial, repeats the open offer, or thanks a customer who needs nothing. Ends the turn.",
    Spoken,
    (inquiry, spoken, context) => {
      const { rulings, openOffer } = inquiry.turn;
      const ruling = rulings.at(-1);
      const { claim, denial } = ruling ?? {};
      const isFinal = claim && denial && isFinalDenial(denial.code);
      if (context.planner !== 'playbook') {
        const isAnswer = denial ? isFinal : openOffer !== undefined || mayNeedNothing(inquiry);
        const objected = objectionToClosing(inquiry) ?? (isAnswer ? undefined : 'concluded_without_policy');
        if (objected) return objection(inquiry, objected);
      }
      if (!isFinal && openOffer && !mayRepeat(openOffer, inquiry))
        return askWhetherToGoOn(inquiry, spoken, context);
      if (!ruling || !isFinal) return reply(inquiry, farewell(inquiry), spoken, context);
      if (context.planner === 'model' && !isBorneOut(inquiry, ruling))
        return ask(inquiry, confirmationOf(inquiry, claim), spoken, context);
      if (denial.code === 'not_delivered' && tellsOfArrival(inquiry, claim))
        return handOff(inquiry, { cause: 'needs_review' }, { planner: 'playbook' });
      return withTheRestSetAside(
        inquiry,
        claim,
        reply(inquiry, { template: 'denial', denial }, spoken, context),
      );
    },
  ),
};
