import { given } from '@redress/testing';
import { planByPlaybook } from '../playbook/playbook';
import { inquiryStream } from './inquiry';
import { takeStep } from './steps';
import { hearRuling, recordEvidence, startTurn } from './turns';

/** A turn whose evidence has been read, so that a planner is next. */
export function told(
  orders,
  text,
  { story = given(inquiryStream, 'k'), charges = [], policy, ...request } = {},
) {
  const turn = story.state.turn.number + 1;
  return story.after(
    (inquiry) => startTurn(inquiry, 'c1', { caseId: 'k', turn, personal: text && { text }, ...request }),
    (inquiry) => recordEvidence(inquiry, turn, { orders, charges, policy }),
  );
}

export const playbookStep = (inquiry, now) =>
  takeStep(inquiry, { plan: planByPlaybook(inquiry), plannedOn: inquiry }, now);

export const modelCalls =
  (...calls) =>
  (inquiry, now) => {
    const asCall = ([tool, args = {}], i) => ({
      id: `call_${i}`,
      tool,
      arguments: typeof args === 'string' ? args : JSON.stringify(args),
    });
    return takeStep(
      inquiry,
      { plan: { planner: 'model', calls: calls.map(asCall) }, plannedOn: inquiry },
      now,
    );
  };

export const policyRules = (ruling) => (inquiry) =>
  hearRuling(inquiry, { caseId: 'k', claimId: inquiry.turn.rulings.at(-1).claimId, ...ruling });
