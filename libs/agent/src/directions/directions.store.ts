import { Injectable } from '@nestjs/common';
import { noDirection, type AgentEvent, type DirectionUsed, type DirectionVersion } from '@redress/contracts';
import { Runtime, Streams } from '@redress/event-store';
import type { Logger } from 'pino';
import { knownDirectionsStream, remember, type KnownDirections } from './changes';
import { DirectionSource } from './direction-source';

export interface Pulled {
  current: DirectionVersion;
  known: KnownDirections;
  /** What a step records of it. */
  used: DirectionUsed;
}

@Injectable()
export class Directions extends Streams<KnownDirections, AgentEvent> {
  private readonly logger: Logger;
  private isDown = false;

  constructor(
    runtime: Runtime<AgentEvent>,
    private readonly source: DirectionSource,
  ) {
    super(runtime, knownDirectionsStream);
    this.logger = runtime.logger;
  }

  /** A direction decides no money, so a source that is down stops no case: the last known version stands in. */
  async pull(): Promise<Pulled> {
    const { key, name: source } = this.source;
    const id = `${source}/${key}`;
    const fetched = await this.fetchIfUp();
    const known = await (fetched ? this.proceed(id, (latest) => remember(latest, fetched)) : this.load(id));
    const current = fetched ?? known.at(-1) ?? noDirection(key);
    return {
      current,
      known,
      used: { source, key, version: current.version, ...(!fetched && { lastKnown: true }) },
    };
  }

  /** An outage is logged when it begins and when it ends, since every step pulls. */
  private async fetchIfUp(): Promise<DirectionVersion | undefined> {
    const source = this.source.name;
    try {
      const fetched = await this.source.fetch();
      if (this.isDown) this.logger.info({ source }, 'the direction can be pulled again');
      this.isDown = false;
      return fetched;
    } catch (error) {
      if (!this.isDown)
        this.logger.warn(
          { err: error, source },
          'the direction cannot be pulled, so the last known one is used',
        );
      this.isDown = true;
      return undefined;
    }
  }
}
