// The agent loop in memory. It is given no store, gateway or customer, so a replay can reach none.
import { isRefusal, sameData, type AgentEvent, type Decision, type Recorded } from '@redress/contracts';
import { isForModel } from '../inquiries/budget';
import { isAnswered, type Inquiry, type Ruling } from '../inquiries/inquiry';
import { planByPlaybook } from '../playbook/playbook';
import { takeOver, takeStep, type Plan } from '../inquiries/steps';
import { hearRuling } from '../inquiries/turns';
import { withEvents, type RecordedTurn } from './recording';

const MAX_PASSES = 200;

/** Policy's answer to a claim that the recording does not hold. */
export type Adjudicator = (
  inquiry: Inquiry,
  asked: Ruling,
) => Pick<Ruling, 'quote' | 'exceptionFor' | 'denial'>;

/** How a replay differs from the recording. */
export interface Departure {
  /** The step, counted from 0, whose output is dropped. */
  withoutStep?: number;
  withoutRecords?: boolean;
  /** Plans in place of the model's recorded outputs. Text is the cause for which it gives up. */
  planner?: (inquiry: Inquiry) => Promise<Plan | string>;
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

  const nextEvents = async (inquiry: Inquiry): Promise<readonly AgentEvent[]> => {
    const asked = inquiry.turn.rulings.find((ruling) => !isAnswered(ruling));
    if (asked) {
      const known = after.turn.rulings.find((each) => isAnswered(each) && sameData(each.claim, asked.claim));
      const { quote, exceptionFor, denial } = known ?? adjudicate(inquiry, asked);
      return accepted(
        hearRuling(inquiry, { caseId: inquiry.caseId, claimId: asked.claimId, quote, exceptionFor, denial }),
      );
    }
    const fromRecording = inquiry.turn.playbookTookOver ? undefined : plans.shift();
    const planned =
      departure.planner && isForModel(inquiry) ? await departure.planner(inquiry) : fromRecording;
    if (typeof planned === 'string') return [takeOver(inquiry, planned)];
    const plan = planned ?? planByPlaybook(inquiry);
    return accepted(takeStep(inquiry, { plan, plannedOn: inquiry }, now));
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

function plansIn({ turn }: Inquiry, withoutStep?: number): Plan[] {
  return turn.steps
    .filter(({ planner, stage }, i) => planner !== 'playbook' && stage === 'plan' && i !== withoutStep)
    .map(({ planner, usage, personal }) => ({
      planner,
      usage,
      text: personal?.text,
      calls: (personal?.uses ?? []).map(({ result, ...call }) => call),
    }));
}
