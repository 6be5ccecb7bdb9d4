import { turnsIn, type RecordedTurn } from '@redress/agent';
import { isAfter, type Direction, type DirectionUsed, type Recorded } from '@redress/contracts';
import { ConfigError, type StoredOptions } from '@redress/platform';
import type { PolicyEvent } from '@redress/policy/events';
import { eventsIn, withLogs, type Logs } from '../logs';

/** All that a replay needs. The stores are closed before it starts. */
export interface RecordedCase {
  caseId: string;
  turns: RecordedTurn[];
  /** The instructions by prompt id. */
  instructions: ReadonlyMap<string, string>;
  directionOf(used?: DirectionUsed): Direction | undefined;
  /** What Policy had recorded about the customer. */
  remediesAt(time: string): Recorded<PolicyEvent>[];
}

const streamOfDirection = ({ source, key }: DirectionUsed): string => `direction-${source}/${key}`;

export async function loadCase(caseId: string, options: StoredOptions): Promise<RecordedCase> {
  const recorded = await withLogs(options, (logs) => readCase(logs, caseId));
  if (recorded) return recorded;
  throw new ConfigError(
    `The agent has no record of a case ${caseId}. A trace file's name must end in .json.`,
  );
}

/** Throws `ConfigError` if its customer was erased. */
export async function readCase({ agent, policy }: Logs, caseId: string): Promise<RecordedCase | undefined> {
  const turns = turnsIn(caseId, await eventsIn(agent, `inquiry-${caseId}`));
  const customerId = turns[0]?.after.customerId;
  if (customerId === undefined) return undefined;
  const steps = turns.flatMap(({ after }) => after.turn.steps);
  if (steps.some(({ personal }) => !personal))
    throw new ConfigError(`The customer of case ${caseId} has been erased, so its steps cannot be read.`);

  const instructions = new Map<string, string>();
  for (const id of new Set(steps.flatMap(({ usage }) => usage?.promptId ?? []))) {
    const [kept] = await eventsIn(agent, `prompt-${id}`);
    if (kept?.type === 'PromptRecorded') instructions.set(id, kept.data.instructions);
  }
  const directions = new Map<string, Direction>();
  for (const stream of new Set(
    steps.flatMap(({ direction }) => (direction ? streamOfDirection(direction) : [])),
  )) {
    for (const { type, data } of await eventsIn(agent, stream))
      if (type === 'DirectionSeen') directions.set(`${stream}@${data.version}`, data.direction);
  }
  const remedies = await eventsIn(policy, `remedies-${customerId}`);
  return {
    caseId,
    turns,
    instructions,
    directionOf: (used) => used && directions.get(`${streamOfDirection(used)}@${used.version}`),
    remediesAt: (moment) => remedies.filter(({ time }) => !isAfter(time, moment)),
  };
}
