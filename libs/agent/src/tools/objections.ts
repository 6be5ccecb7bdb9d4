// A planner other than the playbook can neither grant nor refuse. These say when it may not end a turn as it asks to.
import { sameData, type Claim } from '@redress/contracts';
import { statedClaim, isSameClaim } from '../playbook/claims';
import { thisTurn, type AgentSession } from '../sessions/session';
import { isSignOff, needsNothing, soundsLikeThanks } from '../playbook/courtesy';
import { hasTwins, lossOf } from '../playbook/findings';
import { parseTopic } from '../playbook/parsing';
import { isRequest } from '../playbook/reading/clauses';
import { passageOf } from '../playbook/reading/passages';
import type { ToolOutcome } from './tool';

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
  address_not_found:
    'Every part of the address, the country too, must be as the customer wrote it. If one is missing, call create_ticket with the topic change_address.',
} as const;

type Objection = keyof typeof OBJECTIONS;

/** The first objection of a turn goes back to the planner. After a second the playbook takes over. */
export function objection(session: AgentSession, cause: Objection): ToolOutcome {
  const data = { ...thisTurn(session), cause };
  return session.turn.objected
    ? {
        result: { error: `${OBJECTIONS[cause]} The playbook takes over.` },
        events: [{ type: 'PlaybookTookOver', data }],
      }
    : { result: { error: OBJECTIONS[cause] }, events: [{ type: 'ObjectionRaised', data }] };
}

/** The customer says that they were charged twice, the records show two equal charges, and Policy has not denied it. */
export function hasProvenDuplicate(session: AgentSession): boolean {
  const isRaised = parseTopic(session).some(
    ({ said, picked }) => picked?.reason === 'DUPLICATE_CHARGE' || said.subjects.includes('DUPLICATE_CHARGE'),
  );
  // A claim that names an order may name the wrong one.
  const isDenied = session.turn.rulings.some(
    ({ claim, denial }) => denial && sameData(claim, { reason: 'DUPLICATE_CHARGE' }),
  );
  return isRaised && !isDenied && hasTwins(session.evidence.charges);
}

/** The customer says that a parcel has not come, and the carrier reports it as lost. */
function hasProvenLoss(session: AgentSession): boolean {
  const { orders } = session.evidence;
  return parseTopic(session)
    .filter(({ said }) => said.subjects.includes('NOT_RECEIVED') || said.subjects.includes('not_yet'))
    .map(({ said }) => passageOf(said.clauses, orders, 'NOT_RECEIVED').orders)
    .some((named) => (named.length > 0 ? named : orders).some(lossOf));
}

/** Why the turn may not end in a reply. Asking Policy the wrong question must not become a way to refuse. */
export function objectionToClosing(session: AgentSession): Objection | undefined {
  const { rulings, openOffer } = session.turn;
  if (rulings.some(({ quote }) => quote)) return 'left_a_quote';
  if (openOffer && rulings.length === 0 && !hasProvenDuplicate(session)) return undefined;
  const wasPut = (isIt: (claim: Claim) => boolean): boolean => rulings.some(({ claim }) => isIt(claim));
  const stated = statedClaim(session);
  const isOpen =
    (stated !== undefined && !wasPut((claim) => isSameClaim(claim, stated, session))) ||
    hasProvenDuplicate(session) ||
    (hasProvenLoss(session) &&
      !wasPut(({ reason }) => reason === 'NOT_RECEIVED' || reason === 'REPLACEMENT_LOST'));
  return isOpen ? 'left_a_claim_open' : undefined;
}

/** The customer raises one thing, which they state plainly or the records prove, and this claim is not it. */
export function contradictsCustomer(session: AgentSession, claim: Claim): boolean {
  const raised = parseTopic(session).filter(({ said }) => said.subjects.length > 0);
  if (raised.length > 1 || raised.some(({ said }) => !said.isOneThing)) return false;
  const stated =
    statedClaim(session) ?? (hasProvenDuplicate(session) ? { reason: 'DUPLICATE_CHARGE' } : undefined);
  return stated !== undefined && !isSameClaim(claim, stated, session);
}

/** A goodbye answers only a customer who may need nothing. */
export function mayNeedNothing(session: AgentSession): boolean {
  const messages = parseTopic(session);
  const typed = messages.flatMap(({ said }) => (said.text ? said : []));
  const asksForSomething = typed.some(({ clauses }) =>
    clauses.some((each) => each.subjects[0] && isRequest(each)),
  );
  return (
    needsNothing(messages) ||
    (typed.length > 0 &&
      !asksForSomething &&
      typed.every((said) => isSignOff(said) || soundsLikeThanks(said)))
  );
}
