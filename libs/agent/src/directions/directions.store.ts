import { Injectable } from '@nestjs/common';
import { noDirection, type DirectionUsed, type DirectionVersion } from '@redress/contracts';
import { Runtime, shared, Streams } from '@redress/event-store';
import type { AgentEvent } from '../events';
import { knownDirectionsStream, remember, type KnownDirections } from './changes';
import { DirectionSource } from './direction-source';
import { DirectionsReporter } from './directions.reporter';

export interface Pulled {
  current: DirectionVersion;
  known: KnownDirections;
  /** What a step records of it. */
  used: DirectionUsed;
}

@Injectable()
export class Directions extends Streams<KnownDirections, AgentEvent> {
  /** Steps that begin together share a pull. */
  readonly pull = shared(() => this.pullNow());

  constructor(
    runtime: Runtime<AgentEvent>,
    private readonly source: DirectionSource,
    private readonly reporter: DirectionsReporter,
  ) {
    super(runtime, knownDirectionsStream);
  }

  /** A direction decides no money, so a source that is down stops no case: the last known version stands in. */
  private async pullNow(): Promise<Pulled> {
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

  private async fetchIfUp(): Promise<DirectionVersion | undefined> {
    try {
      const fetched = await this.source.fetch();
      this.reporter.pullSucceeded();
      return fetched;
    } catch (error) {
      this.reporter.pullFailed(error);
      return undefined;
    }
  }
}
