import { replayTurn, revisedPlanner, type RecordedTurn } from '@redress/agent';
import { noDirection } from '@redress/contracts';
import { diagnose } from '@redress/diagnosis';
import { ConfigError } from '@redress/platform';
import { adjudicatorFor } from './case-runner';
import { traceOf } from './case-trace';
import type { ModelSettings } from './model';
import { isProviderFailure, outcomeOf, type CaseEnding } from './outcome';
import type { RecordedCase } from './recorded-case';

export interface Attempt extends CaseEnding {
  tools: string[];
  /** What the computed checks hold against it. */
  fault?: string;
}

export interface PromptTrial {
  promptId: string;
  turns: { turn: number; before: Attempt; after?: Attempt; failed?: string }[];
}

const plannedByModel = ({ after }: RecordedTurn): boolean =>
  after.turn.concluded && after.turn.steps.some(({ planner }) => planner === 'model');

/** Each turn starts from its recorded state, since nobody knows what the customer would have said to another answer. */
export async function tryPrompt(
  recorded: RecordedCase,
  instructions: string,
  settings: ModelSettings,
): Promise<PromptTrial> {
  const turns = recorded.turns.filter(plannedByModel);
  if (turns.length === 0)
    throw new ConfigError(
      `No model planned a finished turn of case ${recorded.caseId}, so --prompt has nothing to rerun.`,
    );
  const revised = revisedPlanner({ ...settings, instructions, composes: false });
  const withPrompt = {
    ...recorded,
    instructions: new Map([...recorded.instructions, [revised.promptId, instructions]]),
  };
  const attemptAt = async (turn: RecordedTurn): Promise<Attempt> => ({
    ...outcomeOf(turn),
    tools: turn.after.turn.steps.flatMap(({ planner, personal }) =>
      planner === 'model' && personal ? personal.uses.map(({ tool }) => tool) : [],
    ),
    fault: (await diagnose({ trace: traceOf(withPrompt, [turn]), rubric: '' })).rootCause,
  });

  const trial: PromptTrial = { promptId: revised.promptId, turns: [] };
  for (const turn of turns) {
    const direction = recorded.directionOf(turn.after.turn.steps[0]?.direction) ?? noDirection('').direction;
    const rerun = await replayTurn(turn, adjudicatorFor(recorded), {
      planner: (session) => revised.plan(session, direction),
    });
    // What the playbook does in a model's absence says nothing about the prompt.
    const [failed] = rerun.events.flatMap(({ type, data }) =>
      type === 'PlaybookTookOver' && isProviderFailure(data.cause) ? data.cause : [],
    );
    const result = failed ? { failed } : { after: await attemptAt(rerun) };
    trial.turns.push({ turn: turn.after.turn.number, before: await attemptAt(turn), ...result });
  }
  return trial;
}
