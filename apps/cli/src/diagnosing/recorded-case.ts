import { turnsIn, type RecordedTurn } from '@redress/agent';
import {
  CATALOGS,
  isAfter,
  type AgentEvent,
  type Catalog,
  type Direction,
  type DirectionUsed,
  type DomainEvent,
  type PolicyEvent,
  type Recorded,
} from '@redress/contracts';
import { Runtime, systemClock } from '@redress/event-store';
import { ConfigError } from '@redress/platform';
import { openStored, quietLogger, type StoredOptions } from '../stored';

/** All that a replay needs. The stores are closed before it starts. */
export interface RecordedCase {
  caseId: string;
  turns: RecordedTurn[];
  /** By prompt id. */
  instructions: ReadonlyMap<string, string>;
  directionOf(used?: DirectionUsed): Direction | undefined;
  /** What Policy had recorded about the customer. */
  remediesAt(time: string): Recorded<PolicyEvent>[];
}

async function read<Event extends DomainEvent>(
  { storage, log }: Runtime<Event>,
  stream: string,
): Promise<Recorded<Event>[]> {
  return Promise.all((await storage.events.readStream(stream, 0)).map((envelope) => log.open(envelope)));
}

const streamOfDirection = ({ source, key }: DirectionUsed): string => `direction-${source}/${key}`;

export async function loadCase(caseId: string, options: StoredOptions): Promise<RecordedCase> {
  const stored = openStored(options);
  const runtimeOf = async <Event extends DomainEvent>(catalog: Catalog): Promise<Runtime<Event>> =>
    new Runtime<Event>(catalog, await stored.storageOf(catalog.service), systemClock, quietLogger());
  try {
    return await readCase(caseId, await runtimeOf(CATALOGS.agent), await runtimeOf(CATALOGS.policy));
  } finally {
    await stored.close();
  }
}

async function readCase(
  caseId: string,
  agent: Runtime<AgentEvent>,
  policy: Runtime<PolicyEvent>,
): Promise<RecordedCase> {
  const turns = turnsIn(caseId, await read(agent, `inquiry-${caseId}`));
  const customerId = turns[0]?.after.customerId;
  if (customerId === undefined)
    throw new ConfigError(
      `The agent has no record of a case ${caseId}. A trace file's name must end in .json.`,
    );
  const steps = turns.flatMap(({ after }) => after.turn.steps);
  if (steps.some(({ personal }) => !personal))
    throw new ConfigError(`The customer of case ${caseId} has been erased, so its steps cannot be read.`);

  const instructions = new Map<string, string>();
  for (const id of new Set(steps.flatMap(({ usage }) => usage?.promptId ?? []))) {
    const [kept] = await read(agent, `prompt-${id}`);
    if (kept?.type === 'PromptRecorded') instructions.set(id, kept.data.instructions);
  }
  const directions = new Map<string, Direction>();
  for (const stream of new Set(
    steps.flatMap(({ direction }) => (direction ? streamOfDirection(direction) : [])),
  )) {
    for (const { type, data } of await read(agent, stream))
      if (type === 'DirectionSeen') directions.set(`${stream}@${data.version}`, data.direction);
  }
  const remedies = await read(policy, `remedies-${customerId}`);
  return {
    caseId,
    turns,
    instructions,
    directionOf: (used) => used && directions.get(`${streamOfDirection(used)}@${used.version}`),
    remediesAt: (moment) => remedies.filter(({ time }) => !isAfter(time, moment)),
  };
}
