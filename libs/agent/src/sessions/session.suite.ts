import { given } from '@redress/testing';
import { planByPlaybook } from '../playbook/playbook';
import { recordEvidence } from './evidence';
import { sessionStream } from './session-stream';
import { takeStep } from './steps';
import { hearRuling, startTurn } from './turns';

/** A turn whose evidence has been read, so that a planner is next. */
export function told(
  orders,
  text,
  { story = given(sessionStream, 'k'), charges = [], policy, ...request } = {},
) {
  const turn = story.state.turn.number + 1;
  return story.after(
    (session) => startTurn(session, 'c1', { caseId: 'k', turn, personal: text && { text }, ...request }),
    (session) => recordEvidence(session, turn, { orders, charges, policy }),
  );
}

export const playbookStep = (session, now) =>
  takeStep(session, { plan: planByPlaybook(session), plannedOn: session }, now);

export const modelCalls =
  (...calls) =>
  (session, now) => {
    const asCall = ([tool, args = {}], i) => ({
      id: `call_${i}`,
      tool,
      arguments: typeof args === 'string' ? args : JSON.stringify(args),
    });
    return takeStep(
      session,
      { plan: { planner: 'model', calls: calls.map(asCall) }, plannedOn: session },
      now,
    );
  };

export const policyRules = (ruling) => (session) =>
  hearRuling(session, { caseId: 'k', claimId: session.turn.rulings.at(-1).claimId, ...ruling });
