import { Injectable } from '@nestjs/common';
import type { ShopNotice } from '@redress/api';
import { parse } from '@redress/contracts';
import { Runtime, type Tables } from '@redress/event-store';
import type { Kysely } from 'kysely';
import { Place, type Feed } from './feed.mapper';
import { openSyncTables, type SyncTables } from './sync.migrations';

const SHOWN_NOTICES = 100;

/** How far the sync has come. It is no event, since it changes each minute and decides nothing. */
@Injectable()
export class SyncStore {
  private tables?: Kysely<Tables & SyncTables>;

  constructor(private readonly runtime: Runtime) {}

  async placeIn(shop: string, feed: Feed): Promise<Place | undefined> {
    const db = await this.db();
    const row = await db
      .selectFrom('shopify_feeds')
      .select('place')
      .where('shop', '=', shop)
      .where('feed', '=', feed)
      .executeTakeFirst();
    return row && parse(Place, JSON.parse(row.place));
  }

  async keepPlace(shop: string, feed: Feed, reached: Place): Promise<void> {
    const [db, place] = [await this.db(), JSON.stringify(reached)];
    await db
      .insertInto('shopify_feeds')
      .values({ shop, feed, place })
      .onConflict((conflict) => conflict.columns(['shop', 'feed']).doUpdateSet({ place }))
      .execute();
  }

  async notices(): Promise<ShopNotice[]> {
    const db = await this.db();
    const rows = await db
      .selectFrom('shopify_notices')
      .selectAll()
      .orderBy('kind')
      .orderBy('at')
      .limit(SHOWN_NOTICES)
      .execute();
    return rows.map(({ customer_id, ...notice }) => ({ ...notice, customerId: customer_id ?? undefined }));
  }

  async raise({ customerId, ...notice }: Omit<ShopNotice, 'at'>): Promise<void> {
    const db = await this.db();
    await db
      .insertInto('shopify_notices')
      .values({ ...notice, customer_id: customerId ?? null, at: this.runtime.clock.now() })
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ text: notice.text }))
      .execute();
  }

  async dismiss(id: string): Promise<void> {
    await (await this.db()).deleteFrom('shopify_notices').where('id', '=', id).execute();
  }

  /** The tables are made on first use, so only a connected shop has them. */
  async db(): Promise<Kysely<Tables & SyncTables>> {
    return (this.tables ??= await openSyncTables(this.runtime.storage));
  }
}
