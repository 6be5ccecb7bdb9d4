import { Injectable } from '@nestjs/common';
import { parse } from '@redress/contracts';
import { SyncStore } from '../sync.store';
import { Memo } from './memo';

/** The memos of open actions. They are no events: Orders records how each action ends, and its memo is then dropped. */
@Injectable()
export class Memos {
  constructor(private readonly sync: SyncStore) {}

  async all(): Promise<Map<string, Memo>> {
    const rows = await (await this.sync.db()).selectFrom('shopify_memos').selectAll().execute();
    return new Map(rows.map(({ action_id, memo }) => [action_id, parse(Memo, JSON.parse(memo))]));
  }

  async keep(actionId: string, kept: Memo): Promise<void> {
    const [db, memo] = [await this.sync.db(), JSON.stringify(kept)];
    await db
      .insertInto('shopify_memos')
      .values({ action_id: actionId, memo })
      .onConflict((conflict) => conflict.column('action_id').doUpdateSet({ memo }))
      .execute();
  }

  async drop(actionId: string): Promise<void> {
    await (await this.sync.db()).deleteFrom('shopify_memos').where('action_id', '=', actionId).execute();
  }
}
