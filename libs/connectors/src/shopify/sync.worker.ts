import { Injectable } from '@nestjs/common';
import { DAY, SECOND, compareTimes, plus } from '@redress/contracts';
import { PollingLoop, Runtime, allEnded } from '@redress/event-store';
import { ShopifyClient } from '@redress/shopify';
import { LRUCache } from 'lru-cache';
import pLimit from 'p-limit';
import { PublicApi } from '../signing/public-api.client';
import {
  ChangesListed,
  FEEDS,
  changedSince,
  listChanges,
  placeAfter,
  resourceOf,
  startOf,
  type Changed,
  type Feed,
  type Place,
  type Resource,
} from './feed.mapper';
import { Loader } from './loader.service';
import { SyncConfig } from './sync.config';
import { SyncStore } from './sync.store';

const LOADS_AT_ONCE = 4;
const MAX_HINTS = 1000;
const RETRY_MS = 10 * SECOND;
/** `updatedAt` has whole seconds, so a record that changed just now may change again under the same time. */
const SETTLED_AFTER_MS = 5 * SECOND;

interface Connection {
  shop: string;
  shopify: ShopifyClient;
  loader: Loader;
}

/** A rest that ends over a day from now began before the clock was set back. */
function isResting({ restsUntil }: Place, now: string): boolean {
  const left = restsUntil === undefined ? 0 : compareTimes(restsUntil, now);
  return left > 0 && left <= DAY;
}

/** Keeps orders and products as the shop has them. Polling finds every change, and a webhook only makes that sooner. */
@Injectable()
export class SyncWorker {
  private readonly loop?: PollingLoop;
  private readonly limit = pLimit(LOADS_AT_ONCE);
  private readonly hints = new Map<string, Resource>();
  /** Each record's `updatedAt` when it was loaded, which spares the overlap of two polls a second reading. */
  private readonly loaded = new LRUCache<string, string>({ max: 10_000 });

  constructor(
    private readonly runtime: Runtime,
    private readonly config: SyncConfig,
    private readonly store: SyncStore,
    api: PublicApi,
  ) {
    if (!config.shopify) return;
    const shopify = new ShopifyClient(config.shopify);
    const connection = {
      shop: config.shopify.shop,
      shopify,
      loader: new Loader(shopify, api, store, config.assumeTransitDays),
    };
    this.loop = new PollingLoop(runtime.logger.child({ worker: 'shopify' }), () => this.pass(connection));
    runtime.runInBackground(this.loop);
  }

  hint(resource: Resource, gid: string): void {
    if (this.hints.size < MAX_HINTS) this.hints.set(gid, resource);
    this.loop?.wake();
  }

  /** A pass reads one page of each feed, so that a long first load keeps no news waiting. */
  private async pass(connection: Connection): Promise<void> {
    const hints = [...this.hints];
    this.hints.clear();
    await Promise.all(
      hints.map(([gid, resource]) =>
        this.limit(() => (this.loop?.running ? connection.loader.load(resource, gid) : undefined)).catch(
          (err: unknown) =>
            this.runtime.logger.warn({ err, gid }, 'a record could not be read, and is left to polling'),
        ),
      ),
    );
    await this.runtime.storage.locks.tryWith('shopify-sync', async () => {
      for (const feed of FEEDS) if (this.loop?.running) await this.follow(feed, connection);
    });
  }

  private async follow(feed: Feed, connection: Connection): Promise<void> {
    const { shop, shopify } = connection;
    const now = this.runtime.clock.now();
    const place = await this.store.placeIn(shop, feed);
    if (!place) return this.store.keepPlace(shop, feed, startOf(feed, now));
    if (isResting(place, now)) return;
    try {
      const variables = { search: changedSince(place.since), after: place.after };
      const { changes } = await shopify.query(ChangesListed, listChanges(resourceOf(feed)), variables);
      await allEnded(changes.nodes.map((changed) => this.limit(() => this.load(feed, changed, connection))));
      const reached = placeAfter(feed, place, changes, now, this.config.pollMs);
      await this.store.keepPlace(shop, feed, reached);
      if (reached.restsUntil === undefined) this.loop?.wake();
    } catch (error) {
      if (!this.loop?.running) return;
      const failure = error instanceof Error ? error.message.slice(0, 1000) : 'The shop could not be read.';
      if (failure !== place.failure)
        this.runtime.logger.error({ err: error, feed }, 'the sync failed, and will keep trying');
      const restsUntil = plus(now, Math.min(RETRY_MS, this.config.pollMs));
      // The cursor may be what was refused.
      await this.store.keepPlace(shop, feed, { ...place, after: undefined, failure, restsUntil });
    }
  }

  private async load(feed: Feed, { id, updatedAt }: Changed, { loader }: Connection): Promise<void> {
    if (feed !== 'parcels' && this.loaded.get(id) === updatedAt) return;
    if (!this.loop?.running) throw new Error('Redress is stopping.');
    const isSettled = compareTimes(this.runtime.clock.now(), updatedAt) > SETTLED_AFTER_MS;
    await loader.load(resourceOf(feed), id);
    if (isSettled) this.loaded.set(id, updatedAt);
  }
}
