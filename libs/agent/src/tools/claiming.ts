// The one way to put a claim to Policy. Its arguments hold nothing that only staff may ask for.
import {
  Address,
  CUSTOMER_REASONS,
  Id,
  ListOf,
  MAX_LINES,
  Nested,
  OneOf,
  Text,
  Units,
  WISHES,
  derivedId,
  sameData,
  type Claim,
  type Reason,
  type Wish,
} from '@redress/contracts';
import { IsOptional } from 'class-validator';
import { isStatedClaim } from '../playbook/claims';
import { isSmallTalk } from '../playbook/courtesy';
import { hasTwins } from '../playbook/findings';
import { passageIn } from '../playbook/reading/passages';
import { lacksRule, remediesOn } from '../playbook/subjects';
import { wishOf } from '../playbook/wishes';
import { givenAddress, thisTurn, type AgentSession } from '../sessions/session';
import { contradictsCustomer, objection } from './objections';
import { isAddressQuoted, sentencesQuoted } from './quotations';
import { MAX_ISSUE_LENGTH } from './side-tools';
import { failure, tool, type Planner } from './tool';

const MAX_CLAIMS_A_TURN = 8;

class QuotedClaim {
  @OneOf(CUSTOMER_REASONS) reason!: Reason;
  @IsOptional() @Id() orderId?: string;
  @IsOptional() @ListOf(Units, { min: 1, max: MAX_LINES }) items?: Units[];
  @IsOptional() @OneOf(WISHES) wants?: Wish;
  @IsOptional() @ListOf(Units, { min: 1, max: MAX_LINES }) exchangeFor?: Units[];
  @IsOptional() @Nested(Address) address?: Address;
  /** The customer's own words that make the claim. */
  @IsOptional() @Text(MAX_ISSUE_LENGTH) words?: string;
}

/** Why a planner other than the playbook may not put this claim, if it may not. */
function faultInClaim({ turn, evidence }: AgentSession, claim: Claim): string | undefined {
  const { reason, wants, exchangeFor } = claim;
  const wish = wishOf(claim);
  if (turn.rulings.length >= MAX_CLAIMS_A_TURN) return 'That is too many claims for one turn.';
  const isListed =
    reason === 'CHANGE_ORDER' || wish === 'refund' || remediesOn(evidence, reason).includes(wish);
  if (lacksRule(evidence, reason) || !isListed)
    return "The shop's rulebook has no such remedy for this reason. Call create_ticket.";
  return wants === 'exchange' && !exchangeFor
    ? 'Give exchangeFor, from list_variants. If the customer named no variant, ask which_variant.'
    : undefined;
}

/** What the customer stated plainly or picked, or the records prove, needs no quotation. An outside agent may give none. */
function needsWords(session: AgentSession, claim: Claim, planner: Planner, words?: string): boolean {
  if (planner === 'playbook' || (planner === 'outside' && words === undefined)) return false;
  if (claim.reason === 'DUPLICATE_CHARGE' && hasTwins(session.evidence.charges)) return false;
  return !isStatedClaim(session, claim);
}

export const CLAIMING_TOOLS = {
  check_refund_policy: tool(
    "Asks Policy about a claim, for any remedy, and answers a quote with its terms or a coded denial. `words` are the customer's own that make the claim, copied exactly. Leave out items only to claim the whole order, and `wants` unless they stated a wish.",
    QuotedClaim,
    (session, { words, address: read, ...claim }, { planner }) => {
      const fault = planner === 'playbook' ? undefined : faultInClaim(session, claim);
      if (fault) return failure(fault);
      if (planner === 'model' && contradictsCustomer(session, claim))
        return objection(session, 'other_claim');
      const text = sentencesQuoted(session, words ?? '');
      const saysNothing = text === undefined || isSmallTalk(passageIn(text, session.evidence));
      if (saysNothing && needsWords(session, claim, planner, words))
        return objection(session, 'words_not_found');
      const given = givenAddress(session);
      const address = claim.reason === 'CHANGE_ADDRESS' ? (read ?? given) : undefined;
      if (address && !sameData(address, given) && !isAddressQuoted(session, address))
        return objection(session, 'address_not_found');
      const personal = (text ?? address) === undefined ? undefined : { text: text ?? '', address };
      const claimId = derivedId('clm', session.caseId, session.turn.number, session.turn.rulings.length);
      return {
        events: [{ type: 'QuoteRequested', data: { ...thisTurn(session), claimId, claim, personal } }],
      };
    },
  ),
};
