// A planner other than the playbook can neither grant nor refuse. These say when it may not end a turn as it asks to.
import { countBySku, sameData, type Claim } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { isSignOff, needsNothing, soundsLikeThanks } from '../playbook/courtesy';
import { hasTwins, lossOf } from '../playbook/findings';
import { agreesWithGuess } from '../playbook/guessing/guesses';
import { hear, issuesOf } from '../playbook/hearing';
import { ordersIn } from '../playbook/reading/issues';
import { settingOf } from '../playbook/draft';
import { understand } from '../playbook/understanding';
import { thisTurn, type ToolOutcome } from './tool';

const OBJECTIONS = {
  too_many_questions: 'The customer has been asked enough. Put a claim to Policy, or call create_ticket.',
  left_a_quote:
    'Policy gave a quote. Call propose_refund, or create_ticket if it is not what the customer wants.',
  left_a_claim_open:
    'The customer makes a claim that Policy has not ruled on. Call check_refund_policy for it, or create_ticket.',
  concluded_without_policy:
    'This would close the case with nothing answered. Put a claim to Policy, ask, report a status, or call create_ticket.',
  nothing_to_report:
    'The records hold no answer to that, or the customer has just been given it. Call create_ticket.',
  other_claim: 'The customer stated something else. Claim what they stated, ask them, or call create_ticket.',
  words_not_found:
    "Give `words`: the customer's own words that make this claim, copied exactly from their messages. If they made no such claim, ask them.",
} as const;

export type Objection = keyof typeof OBJECTIONS;

/** The first objection of a turn goes back to the planner. After a second the playbook takes over. */
export function objection(inquiry: Inquiry, cause: Objection): ToolOutcome {
  const data = { ...thisTurn(inquiry), cause };
  return inquiry.turn.objected
    ? {
        result: { error: `${OBJECTIONS[cause]} The playbook takes over.` },
        events: [{ type: 'PlaybookTookOver', data }],
      }
    : { result: { error: OBJECTIONS[cause] }, events: [{ type: 'ObjectionRaised', data }] };
}

/** The claim that the customer stated plainly or picked. It is no guess. */
export function statedClaim(inquiry: Inquiry): Claim | undefined {
  const understood = understand(settingOf(inquiry));
  return 'claim' in understood ? understood.claim : undefined;
}

/** The customer says that they were charged twice, the records show two equal charges, and Policy has not denied it. */
export function hasProvenDuplicate(inquiry: Inquiry): boolean {
  const isRaised = hear(inquiry).some(
    ({ issues, picked }) =>
      picked?.reason === 'DUPLICATE_CHARGE' ||
      issues.some(({ subjects }) => subjects.includes('DUPLICATE_CHARGE')),
  );
  // A claim that names an order may name the wrong one.
  const isDenied = inquiry.turn.rulings.some(
    ({ claim, denial }) => denial && sameData(claim, { reason: 'DUPLICATE_CHARGE' }),
  );
  return isRaised && !isDenied && hasTwins(inquiry.evidence.charges);
}

/** The customer says that a parcel has not come, and the carrier reports it as lost. */
function hasProvenLoss(inquiry: Inquiry): boolean {
  const { orders } = inquiry.evidence;
  return hear(inquiry)
    .flatMap(({ issues }) => issues)
    .filter(
      (issue) =>
        (issue.subjects[0] === 'NOT_RECEIVED' || issue.subjects[0] === 'not_yet') && agreesWithGuess(issue),
    )
    .some((issue) => (ordersIn(issue, orders).length > 0 ? ordersIn(issue, orders) : orders).some(lossOf));
}

/** Why the turn may not end in a reply. Asking Policy the wrong question must not become a way to refuse. */
export function objectionToClosing(inquiry: Inquiry): Objection | undefined {
  const { rulings, openOffer } = inquiry.turn;
  if (rulings.some(({ quote }) => quote)) return 'left_a_quote';
  if (openOffer && rulings.length === 0 && !hasProvenDuplicate(inquiry)) return undefined;
  const wasPut = (isIt: (claim: Claim) => boolean): boolean => rulings.some(({ claim }) => isIt(claim));
  const stated = statedClaim(inquiry);
  const isOpen =
    (stated !== undefined && !wasPut((claim) => isSameClaim(claim, stated, inquiry))) ||
    hasProvenDuplicate(inquiry) ||
    (hasProvenLoss(inquiry) &&
      !wasPut(({ reason }) => reason === 'NOT_RECEIVED' || reason === 'REPLACEMENT_LOST'));
  return isOpen ? 'left_a_claim_open' : undefined;
}

/** The customer raises one thing, which they state plainly or the records prove, and this claim is not it. */
export function contradictsCustomer(inquiry: Inquiry, claim: Claim): boolean {
  const raised = issuesOf(hear(inquiry)).filter(({ subjects }) => subjects.length > 0);
  if (raised.length > 1) return false;
  const stated =
    statedClaim(inquiry) ?? (hasProvenDuplicate(inquiry) ? { reason: 'DUPLICATE_CHARGE' } : undefined);
  return stated !== undefined && !isSameClaim(claim, stated, inquiry);
}

/** A goodbye answers only a customer who may need nothing. */
export function mayNeedNothing(inquiry: Inquiry): boolean {
  const matter = hear(inquiry);
  const issues = matter.flatMap((heard) => heard.issues);
  return (
    needsNothing(matter) ||
    (issues.length > 0 && issues.every((issue) => isSignOff(issue) || soundsLikeThanks(issue)))
  );
}

/** A claim for the whole order may name every unit of it, or none. */
export function isSameClaim(one: Claim, other: Claim, { evidence }: Inquiry): boolean {
  if (one.reason !== other.reason) return false;
  const whole = evidence.orders.find(({ id }) => id === one.orderId)?.items ?? [];
  const unitsOf = ({ items = [] }: Claim): object =>
    Object.fromEntries(countBySku(items.length > 0 ? items : whole));
  // Policy, and not the claim, says which units a loss covers.
  const isLoss = one.reason === 'NOT_RECEIVED' || one.reason === 'REPLACEMENT_LOST';
  return (
    one.reason === 'DUPLICATE_CHARGE' ||
    (one.orderId === other.orderId && (isLoss || sameData(unitsOf(one), unitsOf(other))))
  );
}
