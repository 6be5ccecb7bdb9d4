// The agent loop in memory. It is given no store, gateway or customer, so a replay can reach none.
import { isRefusal, sameData, type Decision, type Recorded } from '@redress/contracts';
import type { AgentEvent } from '../events';
import { isAnswered, type AgentSession, type Ruling } from '../sessions/session';
import { planByPlaybook } from '../playbook/playbook';
import { isForModel } from '../sessions/planner-choice';
import { takeOver, takeStep, type PlannedCalls } from '../sessions/steps';
import { hearRuling } from '../sessions/turns';
import { withEvents, type RecordedTurn } from './recording';

const MAX_PASSES = 200;

/** Policy's answer to a claim that the recording does not hold. */
export type Adjudicator = (
  session: AgentSession,
  asked: Ruling,
) => Pick<Ruling, 'quote' | 'exceptionFor' | 'denial'>;

/** How a replay differs from the recording. */
export interface Departure {
  /** The step, counted from 0, whose output is dropped. */
  withoutStep?: number;
  withoutRecords?: boolean;
  /** Plans in place of the model's recorded outputs. Text is the cause for which it gives up. */
  planner?: (session: AgentSession) => Promise<PlannedCalls | string>;
}

/**
 * Starts from the state in which the turn began. The playbook goes on where the recorded plans end or are overruled.
 * Composed words are left out, since they never change a conclusion.
 */
export async function replayTurn(
  recorded: RecordedTurn,
  adjudicate: Adjudicator,
  departure: Departure = {},
): Promise<RecordedTurn> {
  const { before, events, after } = recorded;
  if (!after.turn.concluded) return recorded;
  const now = after.turn.startedAt;
  const plans = plansIn(after, departure.withoutStep);

  const nextEvents = async (session: AgentSession): Promise<readonly AgentEvent[]> => {
    const asked = session.turn.rulings.find((ruling) => !isAnswered(ruling));
    if (asked) {
      const known = after.turn.rulings.find((each) => isAnswered(each) && sameData(each.claim, asked.claim));
      const { quote, exceptionFor, denial } = known ?? adjudicate(session, asked);
      return accepted(
        hearRuling(session, { caseId: session.caseId, claimId: asked.claimId, quote, exceptionFor, denial }),
      );
    }
    const fromRecording = session.turn.playbookTookOver ? undefined : plans.shift();
    const planned =
      departure.planner && isForModel(session) ? await departure.planner(session) : fromRecording;
    if (typeof planned === 'string') return [takeOver(session, planned)];
    const plan = planned ?? planByPlaybook(session);
    return accepted(takeStep(session, { plan, plannedOn: session }, now));
  };

  let turn = withEvents(
    { before, events: [], after: before },
    events.flatMap((event) => opening(event, departure)),
  );
  for (let pass = 0; pass < MAX_PASSES && !turn.after.turn.concluded; pass++) {
    const decided = await nextEvents(turn.after);
    turn = withEvents(
      turn,
      decided.map((event) => ({ ...event, time: now, actor: 'redress:sandbox' })),
    );
  }
  return turn;
}

function accepted(decision: Decision<AgentEvent>): readonly AgentEvent[] {
  if (isRefusal(decision)) throw new Error(decision.detail);
  return decision;
}

function opening(event: Recorded<AgentEvent>, { withoutRecords }: Departure): Recorded<AgentEvent>[] {
  if (event.type === 'EvidenceRead' && withoutRecords)
    return [{ ...event, data: { ...event.data, orders: [], charges: [] } }];
  return ['TurnStarted', 'OrdersPartRead', 'EvidenceRead'].includes(event.type) ? [event] : [];
}

function plansIn({ turn }: AgentSession, withoutStep?: number): PlannedCalls[] {
  return turn.steps
    .filter(({ planner, stage }, i) => planner !== 'playbook' && stage === 'plan' && i !== withoutStep)
    .map(({ planner, usage, personal }) => ({
      planner,
      usage,
      text: personal?.text,
      calls: (personal?.uses ?? []).map(({ result, ...call }) => call),
    }));
}
