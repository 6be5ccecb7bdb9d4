import { replayTurn, type Adjudicator, type Departure } from '@redress/agent';
import { offerOf, sum } from '@redress/contracts';
import { judgedBy, type Model, type Runner, type Trace } from '@redress/diagnosis';
import { isObjection, quoteFor, remediesStream } from '@redress/policy';
import { recordsId, stepId, traceOf } from './case-trace';
import type { RecordedCase } from './recorded-case';

/** Policy's own rules, on the records and the rulebook that the agent had read, at the time of the turn. */
export const adjudicatorFor =
  (recorded: RecordedCase): Adjudicator =>
  ({ customerId, evidence: { orders, charges, policy }, turn: { startedAt: now } }, { claimId, claim }) => {
    const { reason, orderId } = claim;
    if (!policy) return { denial: { code: 'records_unreadable', reason } };
    const facts =
      reason === 'DUPLICATE_CHARGE'
        ? { charges, orderTotals: orders.map(({ id, total }) => ({ orderId: id, total })) }
        : {
            order: orders.find(({ id }) => id === orderId),
            charges: charges.filter((charge) => charge.orderId === orderId),
          };
    const remedies = recorded
      .remediesAt(now)
      .reduce((state, event) => remediesStream.evolve(state, event), remediesStream.initial(customerId));
    const ruled = quoteFor(remedies, { id: claimId, claim }, { facts, policy, now });
    return isObjection(ruled)
      ? { denial: { ...ruled, reason, orderId } }
      : { quote: offerOf(ruled), exceptionFor: ruled.exceptionFor };
  };

/** The mean of the turns. By the worst one, a question would hide whatever became of the others. */
function scoreByOutcome({ nodes }: Trace): number {
  const scores = nodes.flatMap(({ metadata }) => (typeof metadata?.score === 'number' ? metadata.score : []));
  return sum(scores) / scores.length;
}

/** Empties a turn's records, or one plan of a model's. The other turns keep their recorded plans. */
export function runnerFor(recorded: RecordedCase, model?: Model): Runner {
  const departures = new Map<string, Departure & { turn: number }>();
  for (const { number: turn, steps } of recorded.turns.map(({ after }) => after.turn)) {
    departures.set(recordsId(turn), { turn, withoutRecords: true });
    steps.forEach(({ planner, stage }, i) => {
      if (planner !== 'playbook' && stage === 'plan')
        departures.set(stepId(turn, i), { turn, withoutStep: i });
    });
  }
  return {
    replacementFor: ({ id }) => (departures.has(id) ? null : undefined),
    async replay(_trace, replacement) {
      const departure = replacement && departures.get(replacement.spanId);
      const turns = recorded.turns.map((turn) =>
        replayTurn(
          turn,
          adjudicatorFor(recorded),
          departure?.turn === turn.after.turn.number ? departure : {},
        ),
      );
      return traceOf(recorded, await Promise.all(turns));
    },
    judge: model ? judgedBy(model) : scoreByOutcome,
  };
}
