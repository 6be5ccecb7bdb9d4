import { changeAddress } from './changes';
import { duplicateCharge } from './duplicate-charge';
import { onOrder } from './on-order';
import { isObjection, type Assessment, type Objection, type Terms } from './rule';
import { safeguardsTripped } from './safeguards';

/** Eligibility and amount: a pure function of the records, a rulebook and the time. */
export function assess(assessment: Assessment): Terms | Objection {
  const { reason } = assessment.claim;
  if (reason === 'CHANGE_ADDRESS') return changeAddress(assessment);
  const terms = reason === 'DUPLICATE_CHARGE' ? onCharges(assessment) : onOrder(assessment);
  if (isObjection(terms)) return terms;
  return { ...terms, exceptionFor: [...terms.exceptionFor, ...safeguardsTripped(terms, assessment)] };
}

function onCharges({ claim, facts, rulebook: { rules }, taken }: Assessment): Terms | Objection {
  return rules.DUPLICATE_CHARGE
    ? duplicateCharge(rules.DUPLICATE_CHARGE, facts, taken, claim.orderId)
    : { code: 'no_rule' };
}
