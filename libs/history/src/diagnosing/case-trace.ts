// A case as a Witness trace: for each turn the message, the records, each step with its tools, and the conclusion.
import type { RecordedTurn } from '@redress/agent';
import type { AgentEvent, StepTaken } from '@redress/agent/events';
import type { Recorded } from '@redress/contracts';
import { isRecord, type Span, type Trace } from '@redress/diagnosis';
import { isJSON } from 'class-validator';
import { isProviderFailure, outcomeOf } from './outcome';
import type { RecordedCase } from './recorded-case';

const secondsAt = (time: string): number => Date.parse(time) / 1000;

const decoded = (text: string): unknown => (isJSON(text) ? JSON.parse(text) : text);

export const recordsId = (turn: number): string => `turn${turn}.records`;

export const stepId = (turn: number, index: number): string => `turn${turn}.step${index + 1}`;

export function traceOf(recorded: RecordedCase, turns = recorded.turns): Trace {
  return { nodes: turns.flatMap((turn) => spansOf(turn, recorded)), metadata: { case_id: recorded.caseId } };
}

function spansOf(recordedTurn: RecordedTurn, recorded: RecordedCase): Span[] {
  const { events, after } = recordedTurn;
  const { number, steps, rulings, startedAt } = after.turn;
  const answers = rulings.map(({ quote, exceptionFor, denial }) => ({ quote, exceptionFor, denial }));
  const spans: Span[] = [];
  const add = ({ time }: Recorded<AgentEvent>, span: Span): void => {
    spans.push({ started_at: secondsAt(time), ended_at: secondsAt(time), step: number, ...span });
  };
  for (const [at, event] of events.entries()) {
    const { type, data, time } = event;
    if (type === 'TurnStarted') {
      const input = { text: data.personal?.text, complaint: data.complaint, openOffer: data.openOffer };
      add(event, { id: `turn${number}.message`, name: 'customer_message', kind: 'other', input });
    } else if (type === 'EvidenceRead') {
      const { orders, charges, policy } = after.evidence;
      const output = { orders, charges, policy };
      add(event, {
        id: recordsId(number),
        name: 'read_records',
        kind: 'tool',
        output,
        started_at: secondsAt(startedAt),
      });
    } else if (type === 'StepTaken' && steps.includes(data)) {
      const id = stepId(number, steps.indexOf(data));
      const objection = objectionIn(events.slice(at + 1));
      add(event, { ...stepSpan(id, data, time, recorded), error: objection });
      for (const [i, { id: callId, tool, arguments: args, result }] of (
        data.personal?.uses ?? []
      ).entries()) {
        // The calls without a result of their own are the claims, and Policy's rulings are in the same order.
        const answer = result === undefined ? answers.shift() : decoded(result);
        // A call that was overruled is the step's fault, not the tool's.
        const output = objection && isRecord(answer) && answer.error ? { refused: answer.error } : answer;
        const metadata = { tool_call_id: callId };
        add(event, {
          id: `${id}.call${i + 1}`,
          parent_id: id,
          name: tool,
          kind: 'tool',
          input: decoded(args),
          output,
          metadata,
        });
      }
    } else if (type === 'PlaybookTookOver' && isProviderFailure(data.cause)) {
      add(event, {
        id: `turn${number}.model`,
        name: 'model_call',
        kind: 'other',
        error: `The model was unavailable: ${data.cause}`,
      });
    }
  }
  const last = events.at(-1);
  const { conclusion, score } = outcomeOf(recordedTurn);
  if (last)
    add(last, {
      id: `turn${number}.conclusion`,
      name: 'conclusion',
      kind: 'other',
      output: conclusion,
      metadata: { score },
    });
  return spans;
}

function stepSpan(id: string, step: StepTaken, time: string, recorded: RecordedCase): Span {
  const { planner, stage, usage, personal, direction } = step;
  const calls = personal?.uses.map(({ tool, arguments: args }) => ({ tool, arguments: decoded(args) }));
  return {
    id,
    name: `${planner}_${stage}`,
    kind: planner === 'playbook' ? 'other' : 'reason',
    output: { text: personal?.text, calls },
    ...(usage && {
      input: {
        instructions: recorded.instructions.get(usage.promptId),
        direction: recorded.directionOf(direction),
      },
      prompt_id: usage.promptId,
      tokens: usage.inputTokens + usage.outputTokens,
      started_at: secondsAt(time) - usage.latencyMs / 1000,
      metadata: { model: usage.model, latency_ms: usage.latencyMs },
    }),
  };
}

/** What the agent's guards held against a step, which they record before the next one. */
function objectionIn(following: readonly Recorded<AgentEvent>[]): string | undefined {
  for (const { type, data } of following) {
    if (type === 'StepTaken') break;
    if (type === 'WordsRejected') return `Its words were rejected: ${data.problems.join(', ')}`;
    if (type === 'PlaybookTookOver' && !isProviderFailure(data.cause)) return `Overruled: ${data.cause}`;
  }
  return undefined;
}
