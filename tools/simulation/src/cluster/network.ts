import {
  HEARS,
  HOUR,
  MINUTE,
  type RequestContract,
  SECOND,
  SERVICES,
  type ServiceName,
} from '@redress/contracts';
import { type CloudEvent, eventPattern, requestPattern } from '@redress/messaging';
import { Outage, type World } from '../world/world';
import type { Machine } from './machine';

const TIMEOUT_MS = 15 * SECOND;

/** One customer's messages on one topic, as one service reads them. That is all the order that Kafka keeps. */
interface Lane {
  reader: Machine;
  messages: { pattern: string; json: string }[];
  offset: number;
  /** A lane with an earlier offset has taken its place. */
  isReplaced?: boolean;
}

/** Kafka, at its worst: events come at least once, and a request or its reply may never come. */
export class Network {
  private readonly lanes = new Map<string, Lane>();
  /** The events by source and customer, each of whom has a partition of their own here. */
  private readonly partitions = new Map<string, { source: ServiceName; events: CloudEvent[] }>();

  constructor(
    private readonly world: World,
    private readonly machineOf: (service: ServiceName) => Machine,
  ) {}

  async publish(source: ServiceName, events: CloudEvent[]): Promise<void> {
    const { world } = this;
    if (world.strikes('publication lost', source)) throw new Outage('The broker cannot be reached');
    for (const event of events) {
      const key = `${source} ${event.customerid}`;
      if (!this.partitions.get(key)?.events.push(event))
        this.partitions.set(key, { source, events: [event] });
      for (const reader of SERVICES) if (HEARS[reader].includes(source)) this.enqueue(source, reader, event);
    }
    await world.pause(1, 20);
    if (world.strikes('acknowledgement of a publication lost', source))
      throw new Outage('The broker did not answer');
  }

  lastPublished(service: ServiceName, count: number): CloudEvent[][] {
    return [...this.partitions.values()].flatMap(({ source, events }) =>
      source === service ? [events.slice(-count)] : [],
    );
  }

  /** Answers a function that makes a service read again from where it is now. */
  markOffsets(): (reader: ServiceName) => void {
    const offsets = new Map([...this.lanes].map(([key, { offset }]) => [key, offset]));
    return (reader) => {
      for (const [key, lane] of this.lanes) {
        if (lane.reader.name !== reader) continue;
        const rewound = { ...lane, offset: Math.min(lane.offset, offsets.get(key) ?? 0) };
        lane.isReplaced = true;
        this.lanes.set(key, rewound);
        if (rewound.offset < rewound.messages.length) this.world.spawn(() => this.drain(rewound));
      }
    };
  }

  async request(contract: RequestContract, query: object): Promise<unknown> {
    const { world } = this;
    await world.pause(1, 20);
    const { server } = this.machineOf(contract.to);
    if (!server || world.strikes('request lost', contract.name)) return this.timeOut();
    const json = JSON.stringify(await server.answer(requestPattern(contract), copyOf(query), undefined));
    if (world.strikes('reply lost', contract.name)) return this.timeOut();
    if (world.strikes('reply delayed', contract.name)) await world.pause(20, TIMEOUT_MS);
    return JSON.parse(json);
  }

  private async timeOut(): Promise<never> {
    await this.world.timeline.sleep(TIMEOUT_MS);
    throw new Outage('No answer came in time');
  }

  private enqueue(source: ServiceName, reader: ServiceName, event: CloudEvent): void {
    const key = `${source} ${reader} ${event.customerid}`;
    const lane = this.lanes.get(key) ?? { reader: this.machineOf(reader), messages: [], offset: 0 };
    this.lanes.set(key, lane);
    const isIdle = lane.offset === lane.messages.length;
    lane.messages.push({ pattern: eventPattern(source, event.type), json: JSON.stringify(event) });
    if (isIdle) this.world.spawn(() => this.drain(lane));
  }

  private async drain(lane: Lane): Promise<void> {
    const { world } = this;
    for (let message; !lane.isReplaced && (message = lane.messages[lane.offset]);) {
      if (lane.reader.server?.patterns.includes(message.pattern) === false) {
        lane.offset += 1;
        continue;
      }
      const where = `${message.pattern} to ${lane.reader.name}`;
      await world.pause(1, 20);
      // Other lanes overtake this one meanwhile.
      if (world.strikes('message delayed', where)) await world.pause(20, 2 * HOUR);
      if (world.strikes('message dropped', where) || !(await this.deliver(lane, message)))
        await world.pause(SECOND, MINUTE);
      else if (world.strikes('message repeated', where)) {
        // An offset that was never committed brings back all that came after it.
        await world.pause(1, HOUR);
        lane.offset = Math.max(0, lane.offset - world.random.between(0, 4));
      } else lane.offset += 1;
    }
  }

  /** Answers whether the reader has finished with it. */
  private async deliver(lane: Lane, { pattern, json }: Lane['messages'][number]): Promise<boolean> {
    const { reader } = lane;
    try {
      const server = await reader.serverOnceUp();
      if (lane.isReplaced) return true;
      const poison = await server.consume(pattern, JSON.parse(json));
      // A message about a case that its reader has lost can only be set aside.
      if (poison && this.world.hasGoneBack)
        this.world.note('dead letters after a rollback', `${pattern}: ${poison.message}`);
      else if (poison)
        this.world.breach('no dead letters', `${reader.name} gave ${pattern} up: ${poison.message}`);
      return true;
    } catch (error) {
      if (error instanceof Outage) return false;
      throw error;
    }
  }
}

const copyOf = (value: object): unknown => JSON.parse(JSON.stringify(value));
