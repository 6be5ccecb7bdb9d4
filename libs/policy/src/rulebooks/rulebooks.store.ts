import { Injectable } from '@nestjs/common';
import type { PolicyEvent, Rulebook } from '@redress/contracts';
import { Runtime, Streams, type Cause } from '@redress/event-store';
import { DEFAULT_RULEBOOK } from './default-rulebook';
import {
  publishRulebook,
  rulebookStream,
  type PublishedRulebook,
  type RulebookHistory,
} from './rulebook-history';

const SHOP = 'shop';

@Injectable()
export class Rulebooks extends Streams<RulebookHistory, PolicyEvent> {
  constructor(runtime: Runtime<PolicyEvent>) {
    super(runtime, rulebookStream);
  }

  /** The default is written to the log on first use, so a later release's default cannot change past decisions. */
  async history(): Promise<RulebookHistory> {
    const history = await this.load(SHOP);
    if (history.length > 0) return history;
    return this.proceed(SHOP, (latest) =>
      latest.length > 0 ? [] : publishRulebook(latest, DEFAULT_RULEBOOK, 'The default rulebook.'),
    );
  }

  async current(): Promise<PublishedRulebook> {
    return newestOf(await this.history());
  }

  async publish(rulebook: Rulebook, note: string, cause: Cause): Promise<PublishedRulebook> {
    await this.history();
    return newestOf(await this.decide(SHOP, cause, (history) => publishRulebook(history, rulebook, note)));
  }
}

function newestOf(history: RulebookHistory): PublishedRulebook {
  const newest = history.at(-1);
  if (!newest) throw new TypeError('No rulebook has been published');
  return newest;
}
