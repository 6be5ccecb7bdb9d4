// Acts that end the turn. No tool can record consent, grant an exception, name an amount or reach the gateway.
import {
  Id,
  Ids,
  MAX_TEXT_LENGTH,
  OPENINGS,
  OneOf,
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
import { IsOptional } from 'class-validator';
import { isStatedClaim } from '../playbook/claims';
import { settingOf } from '../playbook/draft';
import { understand } from '../playbook/understanding';
import { variantQuestion } from '../questions/variant-choices';
import { outgoing, thisTurn, type AgentSession, type Ruling } from '../sessions/session';
import { MAX_CHOICES } from '../questions/choices';
import { isSmallTalk, needsNothing } from '../playbook/courtesy';
import { isUnsent } from '../playbook/findings';
import { parseTopic } from '../playbook/parsing';
import { leftOver } from '../playbook/left-over';
import { askedToGoOn, mayRepeat } from '../playbook/open-offer';
import { deferral, hasRoomToDefer } from './side-tools';
import { isBorneOut, mayAskAbout } from './corroboration';
import { Explained } from './explained';
import { handOff } from './handoffs';
import { mayNeedNothing, objection, objectionToClosing } from './objections';
import {
  WHETHER_TO_GO_ON,
  confirmationOf,
  hasAskedEnough,
  questionFor,
  type AskedQuestion,
} from '../questions/questions';
import { canReport, reportOn } from './status-reports';
import { done, failure, lackingVariants, tool, type CallContext, type ToolOutcome } from './tool';

const REPORTS = {
  order: 'order_status',
  refund: 'refund_status',
  return_policy: 'return_policy',
  return_address: 'return_address',
} as const;

/** A third unclear answer to an offer gets a person. */
const MOST_ASKED_TO_GO_ON = 2;

class Spoken extends Explained {
  @IsOptional() @OneOf(OPENINGS) opening?: Opening;
}

class Proposal extends Spoken {
  @Id() quoteId!: string;
}

class Asking extends Spoken {
  @OneOf([...QUESTIONS, 'what_is_wanted', 'which_variant']) question!: AskedQuestion;
  @IsOptional() @Ids(MAX_CHOICES) orderIds?: string[];
}

class StatusReport extends Spoken {
  @OneOf(Object.keys(REPORTS)) about!: keyof typeof REPORTS;
  @IsOptional() @Ids(MAX_CHOICES) orderIds?: string[];
}

/** An opening is used only where the evidence bears it out. */
function framingOf(
  { evidence }: AgentSession,
  { opening }: Spoken,
  { words }: CallContext,
): Framing | undefined {
  const isTrue = opening !== 'contacted_before' || (evidence.customer?.contacts ?? []).length > 0;
  return opening === undefined && !words ? undefined : { opening: isTrue ? opening : undefined, ...words };
}

function reply(session: AgentSession, chosen: Reply, spoken: Spoken, context: CallContext): ToolOutcome {
  const framing = framingOf(session, spoken, context);
  return done({
    type: chosen.terms ? 'TermsExplained' : 'ReplyChosen',
    data: { ...outgoing(session), reply: chosen, personal: framing && { framing } },
  });
}

function ask(session: AgentSession, question: Reply, spoken: Spoken, context: CallContext): ToolOutcome {
  if (!hasAskedEnough(session, question)) return reply(session, question, spoken, context);
  return context.planner === 'playbook'
    ? handOff(session, { cause: 'not_understood' }, context)
    : objection(session, 'too_many_questions');
}

/** The variant is asked last, so whatever else is still open is asked in its place. With none in stock, a person is next. */
function askWhichVariant(session: AgentSession, spoken: Spoken, context: CallContext): ToolOutcome {
  const understood = understand(settingOf(session));
  const order = session.evidence.orders.find(
    ({ id }) => 'swap' in understood && id === understood.swap.orderId,
  );
  if (!('swap' in understood) || !order) {
    const open = 'ask' in understood ? understood.ask : 'what_is_wanted';
    return ask(session, questionFor(session, open, []), spoken, context);
  }
  const variants = session.evidence.variants?.get(order.id);
  if (!variants) return lackingVariants(order.id);
  const question = variantQuestion(session, understood.swap, order, variants);
  const topic = understood.swap.reason === 'CHANGE_ORDER' ? 'change_order' : 'exchange';
  return question ? ask(session, question, spoken, context) : handOff(session, { topic }, context);
}

const ordersAmong = ({ evidence }: AgentSession, ids: string[] = []): Order[] =>
  evidence.orders.filter(({ id }) => ids.includes(id));

/** A conclusion closes the topic, so what it does not deal with is set aside first. Too much of that takes a person. */
function withTheRestSetAside(session: AgentSession, answered: Meaning, conclusion: ToolOutcome): ToolOutcome {
  const left = leftOver(session, answered);
  if (left === undefined) return conclusion;
  // Words that waited and are still not dealt with would come round for ever.
  const { deferred, text } = session.topicMessages.at(-1) ?? {};
  const isStuck = deferred === true && left === text;
  if (isStuck || !hasRoomToDefer(session) || left.length > MAX_TEXT_LENGTH)
    return handOff(session, {}, { planner: 'playbook' });
  return { ...conclusion, events: [deferral(session, left, true), ...(conclusion.events ?? [])] };
}

/** "You told us" is said only of what the customer stated plainly or picked. A planner's reading is shown as one. */
function basisOf(session: AgentSession, { claim, words, quote }: Ruling): Basis {
  const held = countBySku(session.evidence.orders.find(({ id }) => id === claim.orderId)?.items ?? []);
  const ordered = (quote?.items ?? []).map(({ sku, quantity }) => ({
    sku,
    quantity: held.get(sku) ?? quantity,
  }));
  if (isStatedClaim(session, claim)) return { ordered };
  return words === undefined ? { ordered, inferred: true } : { ordered, words };
}

/** Policy sends the quote to a manager or to the customer, so calling the wrong one of two tools changes nothing. */
function propose(session: AgentSession, proposal: Proposal, context: CallContext): ToolOutcome {
  const { quoteId, rationale } = proposal;
  const ruling = session.turn.rulings.find(({ quote }) => quote?.id === quoteId);
  if (!ruling) return failure('No such quote. Call check_refund_policy first, and use the id that it gives.');
  if (context.planner === 'model' && !isBorneOut(session, ruling))
    return ask(session, confirmationOf(session, ruling.claim), proposal, context);
  const personal = {
    ...(ruling.exceptionFor?.length && { rationale, contacts: session.evidence.customer?.contacts }),
    framing: framingOf(session, proposal, context),
    basis: basisOf(session, ruling),
  };
  const proposed = done({ type: 'RefundProposed', data: { ...thisTurn(session), quoteId, personal } });
  return withTheRestSetAside(session, ruling.claim, proposed);
}

function askWhetherToGoOn(session: AgentSession, spoken: Spoken, context: CallContext): ToolOutcome {
  return session.topicMessages.filter(askedToGoOn).length < MOST_ASKED_TO_GO_ON
    ? ask(session, WHETHER_TO_GO_ON, spoken, context)
    : handOff(session, { cause: 'not_understood' }, { planner: 'playbook' });
}

/** Whoever has seen a fault in goods that were sent has them, and the carrier's record may be behind. */
const tellsOfArrival = (session: AgentSession, { reason, orderId = '' }: Claim): boolean =>
  ['DEFECTIVE', 'MISSING_ITEM', 'WRONG_ITEM'].includes(reason) &&
  !ordersAmong(session, [orderId]).every(isUnsent);

function farewell(session: AgentSession): Reply {
  if (session.turn.openOffer) return { template: 'offer_stands' };
  const messages = parseTopic(session);
  const isThanks = needsNothing(messages) || !messages.every(({ said }) => isSmallTalk(said));
  return { template: isThanks && !session.turn.withManager ? 'thanks' : 'goodbye' };
}

export const ACTING_TOOLS = {
  propose_refund: tool(
    'Offers a quote for any remedy to the customer, who alone can accept it. One that needs an exception goes to a manager first: say why in the rationale. Ends the turn.',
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
    (session, asking, context) => {
      const { question, orderIds } = asking;

      if (question.startsWith('which_') && session.evidence.orders.length === 0)
        return failure('This customer has no orders.');
      if (question === 'which_variant') return askWhichVariant(session, asking, context);
      return ask(session, questionFor(session, question, ordersAmong(session, orderIds)), asking, context);
    },
  ),

  report_status: tool(
    'Tells the customer where their orders, refunds or returns stand, the return policy, or the return address. Ends the turn.',
    StatusReport,
    (session, report, context) => {
      const [topic, orders] = [REPORTS[report.about], ordersAmong(session, report.orderIds)];
      if (context.planner !== 'playbook') {
        const objected =
          objectionToClosing(session) ??
          (canReport(session, topic, orders) ? undefined : 'nothing_to_report');
        if (objected) return objection(session, objected);
      }
      if (context.planner === 'model' && !mayAskAbout(session, topic))
        return objection(session, 'concluded_without_policy');
      const answered = { topic, orderId: orders.length === 1 ? orders[0]?.id : undefined };
      return withTheRestSetAside(
        session,
        answered,
        reply(session, reportOn(topic, session.evidence, orders), report, context),
      );
    },
  ),

  finish: tool(
    "Tells the customer Policy's final denial, repeats the open offer, or thanks a customer who needs nothing. Ends the turn.",
    Spoken,
    (session, spoken, context) => {
      const { rulings, openOffer } = session.turn;
      const ruling = rulings.at(-1);
      const { claim, denial } = ruling ?? {};
      const isFinal = claim && denial && isFinalDenial(denial.code);
      if (context.planner !== 'playbook') {
        const isAnswer = denial ? isFinal : openOffer !== undefined || mayNeedNothing(session);
        const objected = objectionToClosing(session) ?? (isAnswer ? undefined : 'concluded_without_policy');
        if (objected) return objection(session, objected);
      }
      if (!isFinal && openOffer && !mayRepeat(openOffer, session))
        return askWhetherToGoOn(session, spoken, context);
      if (!ruling || !isFinal) return reply(session, farewell(session), spoken, context);
      if (context.planner === 'model' && !isBorneOut(session, ruling))
        return ask(session, confirmationOf(session, claim), spoken, context);
      if (denial.code === 'not_delivered' && tellsOfArrival(session, claim))
        return handOff(session, { cause: 'needs_review' }, { planner: 'playbook' });
      return withTheRestSetAside(
        session,
        claim,
        reply(session, { template: 'denial', denial }, spoken, context),
      );
    },
  ),
};
