import type { Provider, Type } from '@nestjs/common';
import { HOUR, InvalidInput, MINUTE, Refused, SECOND, type ServiceName, isAfter } from '@redress/contracts';
import { type MessageServer, type Transport } from '@redress/messaging';
import { HostedService, Problem, type Service, ServicesModule, type Settings } from '@redress/platform';
import type { Logger } from 'pino';
import { Registry } from 'prom-client';
import { pollsOf } from '../world/seeded-process';
import { Outage, type World } from '../world/world';
import { Container } from './container';
import type { Disk } from './disk';
import { Life } from './life';
import type { MemoryLog } from './memory-log';
import { Poller } from './poller';

export interface Installation {
  service: Service;
  settings: Settings;
  disk: Disk;
  logger: Logger;
  connect(life: Life): Transport & MessageServer;
  /** The stand-ins replace the service's own providers. */
  standIns(life: Life): Provider[];
}

interface Running extends HostedService {
  container: Container;
  server: MessageServer;
  polls: (() => void)[];
}

const DUE_TIMES = "SELECT sort FROM listings WHERE list >= 'due/' AND list < 'due0'";

/** Runs one service, and after each crash starts it again from its disk alone. */
export class Machine {
  readonly log: MemoryLog;
  private readonly poller: Poller;
  private life?: Life;
  private running?: Running;
  private readonly waiting: (() => void)[] = [];

  constructor(
    private readonly world: World,
    readonly name: ServiceName,
    private readonly installation: Installation,
  ) {
    this.log = installation.disk.log;
    this.poller = new Poller(world, this.name, () => this.poll().catch(inOutage([])));
    this.log.onAppend(() => this.poller.soon());
  }

  /** The server is absent while the service is down. */
  get server(): MessageServer | undefined {
    return this.running?.server;
  }

  async serverOnceUp(): Promise<MessageServer> {
    while (!this.running) await new Promise<void>((resolve) => this.waiting.push(resolve));
    return this.running.server;
  }

  async start(): Promise<void> {
    const { world, installation } = this;
    const { service, settings, disk, logger } = installation;
    const life = (this.life = new Life(world, this.name, () => this.crashed()));
    const server = installation.connect(life);
    const container = await Container.build(
      ServicesModule.forRoot({
        services: [{ ...service, overrides: installation.standIns(life) }],
        settings,
        infrastructure: {
          storageOf: () => Promise.resolve(life.storageOn(disk)),
          transport: server,
          clock: world.timeline,
          logger,
          metrics: new Registry(),
          close: () => undefined,
        },
      }),
    );
    const hosted = container.get(HostedService);
    container.bindHandlers(server);
    await hosted.lostEvents.notice();
    const polls = await pollsOf(() => hosted.runtime.start());
    life.fence();
    this.running = { ...hosted, container, server, polls };
    this.poller.soon();
    for (const resume of this.waiting.splice(0)) resume();
  }

  get isInTransaction(): boolean {
    const { tables, keys } = this.installation.disk;
    return tables.isInTransaction || keys.isInTransaction;
  }

  /** Answers a function that ends the process, and puts the disk back as it is now. */
  backUp(): () => void {
    const { log, tables, keys } = this.installation.disk;
    const { length } = log.events;
    const files = [tables.backUp(), keys.backUp()];
    return () => {
      this.life?.end();
      log.goBackTo(length);
      for (const restore of files) restore();
    };
  }

  /** A request to one of the service's routes. It answers nothing if it is refused, or the service is down or dies. */
  async call<Routes, Answer>(
    type: Type<Routes>,
    request: (routes: Routes) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    try {
      return this.running && (await request(this.running.container.get(type)));
    } catch (error) {
      const isRefusal = error instanceof Refused || error instanceof Problem || error instanceof InvalidInput;
      if (!isRefusal && !(error instanceof Outage)) throw error;
      this.world.tell(() => `${this.name} answers: ${error.message}`);
      return undefined;
    }
  }

  /** Sends a request for a caller that waits out crashes. */
  async insist<Routes, Answer>(
    type: Type<Routes>,
    request: (routes: Routes) => Promise<Answer>,
  ): Promise<Answer | undefined> {
    for (;;) {
      const server = await this.serverOnceUp();
      const answer = await this.call(type, request);
      if (answer !== undefined || this.server === server) return answer;
    }
  }

  private crashed(): void {
    const { world, installation } = this;
    this.running = undefined;
    installation.disk.tables.rollBack();
    installation.disk.keys.rollBack();
    // Some stay down for longer than the gateway remembers a key.
    const downMs = world.random.chance(0.1)
      ? world.random.between(HOUR, 30 * HOUR)
      : world.random.duration(SECOND / 10, 5 * MINUTE);
    world.timeline.after(downMs, () => {
      world.tell(() => `${this.name} starts again`);
      world.spawn(() => this.start().catch(inOutage(undefined)));
    });
  }

  private async poll(): Promise<string[]> {
    if (!this.running) return [];
    const { polls, runtime, relay } = this.running;
    await runtime.readModel.catchUp();
    const due = this.installation.disk.tables.column(DUE_TIMES).map(String);
    const now = runtime.clock.now();
    if ((await relay.lagMs()) > 0) due.push(now);
    if (due.some((time) => !isAfter(time, now))) for (const poll of polls) poll();
    return due;
  }
}

const inOutage =
  <Answer>(answer: Answer) =>
  (error: unknown): Answer => {
    if (error instanceof Outage) return answer;
    throw error;
  };
