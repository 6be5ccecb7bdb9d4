import { isFinalDenial, sameData, type Claim, type HandoffCause, type Offer } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import type { Plan } from '../inquiries/steps';
import { MAX_QUESTIONS, questionsAsked } from '../tools/acting';
import { MAX_DEFERRED_A_TURN, MAX_ISSUE_LENGTH, hasRoomFor } from '../tools/asides';
import { MAX_CHOICES } from '../tools/status-reports';
import type { ToolName } from '../tools/toolbox';
import { complaintsBeside, covers } from './coverage';
import type { Issue } from './issues';
import { leftOver } from './left-over';
import { ordersNamedIn } from './mentions';
import { addsSomething, openingFor, opensWithNo, wantsOneThatWorks } from './tone';
import {
  hear,
  issuesOf,
  raisesNothingNew,
  understand,
  type Heard,
  type Understanding,
} from './understanding';

type Move = [tool: ToolName, args: object];

/** The planner that needs no model. When it does not understand, it asks, and then hands off. */
export function planByPlaybook(inquiry: Inquiry): Plan {
  const matter = hear(inquiry);
  const moves = movesFor(inquiry, matter);
  const step = inquiry.turn.steps.length + 1;
  return {
    planner: 'playbook',
    calls: moves.map(([tool, args], i) => ({
      id: `step_${step}_${i + 1}`,
      tool,
      arguments: JSON.stringify(args),
    })),
  };
}

function movesFor(inquiry: Inquiry, matter: Heard[]): Move[] {
  if (wantsPerson(matter)) return [handOff('customer_asked')];
  if (matter.some(({ further }) => further.length > MAX_DEFERRED_A_TURN)) return [handOff('needs_review')];
  if (wantsReturnCancelled(inquiry)) return [handOff('needs_review')];
  const { proposed, turn } = inquiry;
  if (turn.withManager) return whileManagerDecides(inquiry, matter, proposed);
  const added = turn.openOffer ? addedBeside(turn.openOffer, inquiry, matter) : [];
  if (added.length > 0) return setAside(added, inquiry);
  const understood = understand(inquiry, matter);
  const topic = 'claim' in understood ? understood.claim : 'first';
  const left = leftOver(inquiry, matter, topic).filter((issue) => issue !== matter.at(-1));
  return setAside(left, inquiry, withGroundwork(nextMove(inquiry, matter, understood), inquiry));
}

const handOff = (cause: HandoffCause): Move => ['create_ticket', { cause }];

const wantsPerson = (matter: readonly Heard[]): boolean =>
  matter.flatMap(issuesOf).some(({ intents }) => intents.includes('person'));

const CANCELS_RETURN = /\b(cancel|stop|undo|withdraw|call off) (the|my|that|this) return\b/i;

/** Words withdraw a return only in the case that approved it, where they never reach the agent. */
const wantsReturnCancelled = ({ matter, evidence }: Inquiry): boolean =>
  evidence.orders.some(({ status }) => status === 'RETURN_REQUESTED') &&
  matter.some(({ text = '' }) => CANCELS_RETURN.test(text));

const defer = ({ text }: Issue): Move => ['defer_issue', { text: text.slice(0, MAX_ISSUE_LENGTH) }];

const setAside = (issues: readonly Issue[], inquiry: Inquiry, then: Move[] = [['finish', {}]]): Move[] =>
  hasRoomFor(inquiry, issues.length) ? [...issues.map(defer), ...then] : [handOff('needs_review')];

/** The agent makes no new claim meanwhile. A cancellation cannot wait, since the order would ship. */
function whileManagerDecides(inquiry: Inquiry, matter: readonly Heard[], pending?: Offer): Move[] {
  const raised = complaintsBeside(pending, inquiry, matter);
  return raised.some(({ intents }) => intents.includes('CANCEL'))
    ? [handOff('needs_review')]
    : setAside(raised, inquiry);
}

/** "The lamp is broken too" waits for the answer to the open offer, which a claim would close. */
function addedBeside(offer: Offer, inquiry: Inquiry, matter: readonly Heard[]): Issue[] {
  if (!addsSomething(inquiry.matter.at(-1)?.text ?? '')) return [];
  const raised = complaintsBeside(offer, inquiry, matter);
  return raised.some(({ intents }) => intents.includes('CANCEL') || intents.includes('replacement'))
    ? []
    : raised;
}

/** The records are read before a manager is asked. */
function withGroundwork(move: Move, { turn }: Inquiry): Move[] {
  if (move[0] !== 'request_exception') return [move];
  const { orderId, reason } = turn.rulings.at(-1)?.claim ?? {};
  const ofOrder: Move[] =
    orderId === undefined
      ? [['list_charges', {}]]
      : [
          ['get_order', { orderId }],
          ['read_shipments', { orderId }],
        ];
  return [...ofOrder, ['search_policy', { reason }], ['read_contacts', {}], move];
}

function nextMove(inquiry: Inquiry, matter: Heard[], understood: Understanding): Move {
  const { evidence, turn } = inquiry;
  const { text = '', intents = [] } = matter.at(-1) ?? {};
  if (turn.openOffer && (intents.includes('replacement') || wantsOneThatWorks(text)))
    return handOff('wants_replacement');
  const standBy: Move = turn.openOffer && opensWithNo(text) ? handOff('offer_declined') : ['finish', {}];
  if (raisesNothingNew(inquiry, matter)) {
    // A model may have understood more before it failed, and a goodbye would drop its quote.
    const quoted = turn.rulings.findLast(({ quote }) => quote);
    return quoted && !turn.openOffer ? pursue(inquiry, quoted.claim, {}) : standBy;
  }

  const claim = 'claim' in understood ? understood.claim : undefined;
  const otherwise = answerWithoutClaim(inquiry, matter, claim);
  if (otherwise) return otherwise;

  const tone = openingFor(text, claim?.reason);
  const offeredAlready = claim && turn.openOffer && covers(turn.openOffer, claim, inquiry);
  if ('claim' in understood) return offeredAlready ? standBy : pursue(inquiry, understood.claim, tone);
  const { question, orders } = understood;
  if (evidence.orders.length === 0 && question !== 'how_can_i_help') return handOff('no_orders');
  if (questionsAsked(inquiry) >= MAX_QUESTIONS) return handOff('not_understood');
  return ['ask_customer', { question, orderIds: orders.slice(0, MAX_CHOICES).map(({ id }) => id), ...tone }];
}

/** Questions about where things stand, and troubles that no rule covers. */
function answerWithoutClaim(
  { evidence, turn }: Inquiry,
  matter: readonly Heard[],
  claim?: Claim,
): Move | undefined {
  const newest = matter.at(-1);
  if (!newest?.aboutPurchase || newest.complaint?.reason) return undefined;
  const [intent] = newest.intents;
  const named = ordersNamedIn(newest.text, evidence.orders).slice(0, MAX_CHOICES);
  const scope = {
    ...(named.length > 0 && { orderIds: named.map(({ id }) => id) }),
    ...openingFor(newest.text),
  };
  const isLost =
    !turn.openOffer && (claim?.reason === 'NOT_RECEIVED' || claim?.reason === 'REPLACEMENT_LOST');
  if (intent === 'refund_status' && !turn.openOffer) return ['report_status', { about: 'refund', ...scope }];
  if (intent === 'order_status' && !isLost && evidence.orders.length > 0)
    return ['report_status', { about: 'order', ...scope }];
  return intent === 'wrong_item' || (intent === 'billing' && !claim) ? handOff('needs_review') : undefined;
}

function pursue({ turn }: Inquiry, claim: Claim, tone: object): Move {
  const ruling = turn.rulings.at(-1);
  if (!ruling || !sameData(ruling.claim, claim)) return ['check_refund_policy', claim];
  if (ruling.quote && ruling.exceptionFor?.length) {
    const rationale = `The records meet the ${claim.reason} rule, but it needs an exception for: ${ruling.exceptionFor.join(', ')}.`;
    return ['request_exception', { quoteId: ruling.quote.id, rationale, ...tone }];
  }
  if (ruling.quote)
    return [
      'propose_refund',
      { quoteId: ruling.quote.id, rationale: `The ${claim.reason} rule covers the claim.`, ...tone },
    ];
  return ruling.denial && isFinalDenial(ruling.denial.code) ? ['finish', {}] : handOff('needs_review');
}
