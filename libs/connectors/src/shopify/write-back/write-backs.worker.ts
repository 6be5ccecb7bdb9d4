import { Injectable } from '@nestjs/common';
import { itemsOfPages, type ShopActionView } from '@redress/api';
import { SECOND, Wait } from '@redress/contracts';
import { PollingLoop, Runtime } from '@redress/event-store';
import type { HttpClient } from '@redress/sdk';
import { ShopifyClient, gidOf } from '@redress/shopify';
import { PublicApi, unlessRefused } from '../../signing/public-api.client';
import { SyncConfig } from '../sync.config';
import { readdressCustomer, readdressOrder } from './address.client';
import { releaseIfPaid } from './balance.client';
import { cancel } from './cancellation.client';
import { editLines } from './edit.client';
import { exchange } from './exchange.client';
import type { Memo } from './memo';
import { Memos } from './memos.store';
import { reship } from './reshipment.client';
import { giveCredit } from './store-credit.client';
import { LeftToStaff, type Progress, type Writing } from './writing.client';

const LOOK_EVERY_MS = 5 * SECOND;
const MAX_NOTE_LENGTH = 1000;

const GIVES_AWAY: ShopActionView['kind'][] = ['ship', 'store_credit'];

const WRITERS: Record<ShopActionView['kind'], (writing: Writing) => Promise<Progress>> = {
  cancel,
  change_address: readdressOrder,
  edit_lines: editLines,
  ship: (writing) => (writing.action.replaces ? exchange(writing) : reship(writing)),
  store_credit: giveCredit,
};

/** An order that came only from a file is not known to be this shop's. */
const isTheShops = ({ orderId, shopOrderId }: ShopActionView): boolean =>
  orderId === undefined || shopOrderId !== undefined;

/** Carries out shop actions in Shopify, one at a time, and answers them as any shop's own service would. */
@Injectable()
export class WriteBacksWorker {
  private readonly loop?: PollingLoop;
  private rest?: Wait;
  private readonly rests = new Map<string, Wait>();

  constructor(
    private readonly runtime: Runtime,
    private readonly config: SyncConfig,
    private readonly memos: Memos,
    private readonly api: PublicApi,
  ) {
    if (!config.shopify) return;
    const shopify = new ShopifyClient(config.shopify);
    this.loop = new PollingLoop(runtime.logger.child({ worker: 'shopify-write-back' }), async () => {
      const now = runtime.clock.now();
      if (this.rest?.isOver(now) === false) return;
      this.rest = new Wait(now, Math.min(LOOK_EVERY_MS, config.pollMs));
      await runtime.storage.locks.tryWith('shopify-write-back', () => this.pass(shopify));
    });
    runtime.runInBackground(this.loop);
  }

  private async pass(shopify: ShopifyClient): Promise<void> {
    const pending = await pendingIds(await this.api.asShop());
    const memos = await this.memos.all();
    for (const id of new Set([...pending, ...memos.keys()])) {
      const isResting = this.rests.get(id)?.isOver(this.runtime.clock.now()) === false;
      if (!isResting && this.loop?.running) await this.attend(shopify, id, memos.get(id) ?? {});
    }
  }

  private async attend(shopify: ShopifyClient, id: string, memo: Memo): Promise<void> {
    const shop = await this.api.asShop();
    // Staff may have answered it since it was listed.
    const action = await shop.call('GET /v1/shop-actions/{id}', { path: { id } }).catch(unlessRefused);
    // An overdue action keeps its memo, which tells staff how far it came.
    if (!action || (['done', 'refused'].includes(action.status) && !memo.isHeld)) {
      this.rests.delete(id);
      return this.memos.drop(id);
    }
    const remember = (change: Partial<Memo>): Promise<void> =>
      this.memos.keep(id, Object.assign(memo, change));
    const writing = { shopify, action, memo, remember, orderId: gidOf('Order', action.shopOrderId ?? '') };
    const isInHand = action.status === 'pending' && !memo.isLeftToStaff;
    try {
      if (isInHand) await this.advance(writing, shop);
      else if (memo.isHeld) await releaseIfPaid(writing);
    } catch (error) {
      const isLeftToStaff = error instanceof LeftToStaff;
      if (!isLeftToStaff)
        this.runtime.logger.warn(
          { err: error, actionId: id },
          'a write-back failed, and will be tried again',
        );
      if (isInHand && error instanceof Error)
        await remember({ isLeftToStaff, note: error.message.slice(0, MAX_NOTE_LENGTH) });
    }
    // A payment or a person may take days, and anything else passes in moments.
    if (memo.isInvoiced || !isInHand)
      this.rests.set(id, new Wait(this.runtime.clock.now(), this.config.pollMs));
  }

  private async advance(writing: Writing, shop: HttpClient): Promise<void> {
    const progress = await this.carryOut(writing, shop);
    if (progress.outcome === 'waiting') return writing.remember({ note: progress.note });
    const path = { id: writing.action.id };
    await shop.call('POST /v1/shop-actions/{id}/result', { path, body: progress }).catch(unlessRefused);
  }

  private async carryOut(writing: Writing, shop: HttpClient): Promise<Progress> {
    const { kind, orderId, customerId, address } = writing.action;
    if (this.config.isTrial)
      throw new LeftToStaff('This is a trial with sandbox payments, so nothing is changed in Shopify.');
    // After a restore, staff may have carried out an action that is pending again.
    if ((await shop.call('GET /v1/rulebooks/current/stop-switch', {})).stopped && GIVES_AWAY.includes(kind))
      return { outcome: 'waiting', note: 'It waits while payments are stopped.' };
    return orderId === undefined
      ? readdressCustomer(writing.shopify, await this.api.addressOnRecord(customerId), address)
      : WRITERS[kind](writing);
  }
}

async function pendingIds(shop: HttpClient): Promise<string[]> {
  const actions = itemsOfPages((cursor) =>
    shop.call('GET /v1/shop-actions', { query: { status: 'pending', limit: 200, cursor } }),
  );
  const ids: string[] = [];
  for await (const action of actions) if (isTheShops(action)) ids.push(action.id);
  return ids;
}
