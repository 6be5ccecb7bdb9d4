import { countBySku, isFinalDenial, sameData, type Claim, type Offer } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import type { Plan } from '../inquiries/steps';
import { MAX_CHOICES, MAX_QUESTIONS, questionsAsked } from '../tools/acting';
import type { ToolName } from '../tools/toolbox';
import { ordersNamedIn } from './mentions';
import { asksForHelp, asksForPerson, asksForReplacement, opensWithNo, reasonIn } from './reasons';
import { understand } from './understanding';

type Move = [tool: ToolName, args: object];

/** The planner that needs no model. When it does not understand, it asks, and then hands off. */
export function planByPlaybook(inquiry: Inquiry): Plan {
  const move = nextMove(inquiry);
  const moves = move[0] === 'request_exception' ? [...groundwork(inquiry), move] : [move];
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

/** What is read before a manager is asked. */
function groundwork({ turn }: Inquiry): Move[] {
  const { orderId, reason } = turn.rulings.at(-1)?.claim ?? {};
  const ofOrder: Move[] =
    orderId === undefined
      ? [['list_charges', {}]]
      : [
          ['get_order', { orderId }],
          ['read_shipments', { orderId }],
        ];
  return [...ofOrder, ['search_policy', { reason }], ['read_contacts', {}]];
}

function nextMove(inquiry: Inquiry): Move {
  const { matter, evidence, turn } = inquiry;
  if (matter.some(({ text = '' }) => asksForPerson(text)))
    return ['create_ticket', { cause: 'customer_asked' }];
  const { text = '' } = matter.at(-1) ?? {};
  if (turn.openOffer && asksForReplacement(text)) return ['create_ticket', { cause: 'wants_replacement' }];
  const standBy: Move =
    turn.openOffer && opensWithNo(text) ? ['create_ticket', { cause: 'offer_declined' }] : ['finish', {}];
  if (raisesNothingNew(inquiry)) return standBy;

  const understood = understand(inquiry);
  if ('claim' in understood) {
    const offeredAlready = turn.openOffer && covers(turn.openOffer, understood.claim, inquiry);
    return offeredAlready ? standBy : pursue(inquiry, understood.claim);
  }
  if (evidence.orders.length === 0) return ['create_ticket', { cause: 'no_orders' }];
  if (questionsAsked(inquiry) >= MAX_QUESTIONS) return ['create_ticket', { cause: 'not_understood' }];
  return [
    'ask_customer',
    { question: understood.question, orderIds: understood.orders.slice(0, MAX_CHOICES).map(({ id }) => id) },
  ];
}

/** Such as a "thank you" after the receipt, or a "hmm" after the offer. */
function raisesNothingNew({ earlier, matter, evidence, turn }: Inquiry): boolean {
  const raisesSomething = matter.some(
    ({ text = '', complaint }) =>
      complaint !== undefined ||
      reasonIn(text) !== undefined ||
      ordersNamedIn(text, evidence.orders).length > 0 ||
      (!turn.openOffer && asksForHelp(text)),
  );
  return earlier.length > 0 && !raisesSomething;
}

function covers(offer: Offer, { reason, orderId, items }: Claim, { evidence }: Inquiry): boolean {
  if (offer.reason !== reason || offer.orderId !== orderId) return false;
  if (offer.items.length === 0) return true;
  const claimed = countBySku(items ?? evidence.orders.find(({ id }) => id === orderId)?.items ?? []);
  return sameData(Object.fromEntries(claimed), Object.fromEntries(countBySku(offer.items)));
}

function pursue({ turn }: Inquiry, claim: Claim): Move {
  const ruling = turn.rulings.at(-1);
  if (!ruling || !sameData(ruling.claim, claim)) return ['check_refund_policy', claim];
  if (ruling.quote && ruling.exceptionFor?.length) {
    const rationale = `The records meet the ${claim.reason} rule, but it needs an exception for: ${ruling.exceptionFor.join(', ')}.`;
    return ['request_exception', { quoteId: ruling.quote.id, rationale }];
  }
  if (ruling.quote)
    return [
      'propose_refund',
      { quoteId: ruling.quote.id, rationale: `The ${claim.reason} rule covers the claim.` },
    ];
  return ruling.denial && isFinalDenial(ruling.denial.code)
    ? ['finish', {}]
    : ['create_ticket', { cause: 'needs_review' }];
}
