import { Injectable } from '@nestjs/common';
import type { ShopActionView } from '@redress/api';
import { SECOND, Wait } from '@redress/contracts';
import { PollingLoop, Runtime } from '@redress/event-store';
import type { HttpClient } from '@redress/sdk';
import { ShopifyClient, TurnedAway, gidOf } from '@redress/shopify';
import { PublicApi, unlessRefused } from '../../signing/public-api.client';
import { SyncConfig } from '../sync.config';
import { readdressCustomer, readdressOrder } from './address.client';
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
    const pending = await pendingActions(await this.api.asShop());
    const memos = await this.memos.all();
    for (const { id } of pending.filter(isTheShops)) {
      const memo = memos.get(id) ?? {};
      const isDue = !memo.isLeftToStaff && this.rests.get(id)?.isOver(this.runtime.clock.now()) !== false;
      if (isDue && this.loop?.running) await this.attend(shopify, id, memo);
    }
    for (const id of memos.keys())
      if (!pending.some((each) => each.id === id)) await this.forgetIfAnswered(id);
  }

  private async attend(shopify: ShopifyClient, id: string, memo: Memo): Promise<void> {
    const shop = await this.api.asShop();
    // Staff may have answered it since it was listed.
    const action = await shop.call('GET /v1/shop-actions/{id}', { path: { id } });
    if (action.status !== 'pending') return;
    const remember = (change: Partial<Memo>): Promise<void> =>
      this.memos.keep(id, Object.assign(memo, change));
    try {
      const progress = await this.carryOut({ shopify, action, memo, remember });
      if (progress.outcome !== 'waiting') {
        await shop
          .call('POST /v1/shop-actions/{id}/result', { path: { id }, body: progress })
          .catch(unlessRefused);
        return;
      }
      await remember({ note: progress.note });
    } catch (error) {
      const isLeftToStaff =
        error instanceof LeftToStaff || (error instanceof TurnedAway && error.because === 'access');
      if (!isLeftToStaff)
        this.runtime.logger.warn(
          { err: error, actionId: id },
          'a write-back failed, and will be tried again',
        );
      await remember({
        isLeftToStaff,
        note: error instanceof Error ? error.message.slice(0, MAX_NOTE_LENGTH) : undefined,
      });
    }
    // A payment may take days, and anything else passes in moments.
    this.rests.set(id, new Wait(this.runtime.clock.now(), memo.isInvoiced ? this.config.pollMs : 0));
  }

  private async carryOut(writing: Omit<Writing, 'orderId'>): Promise<Progress> {
    const { kind, shopOrderId, customerId, address } = writing.action;
    if (this.config.isTrial)
      throw new LeftToStaff('This is a trial with sandbox payments, so nothing is changed in Shopify.');
    return shopOrderId === undefined
      ? readdressCustomer(writing.shopify, await this.api.addressOnRecord(customerId), address)
      : WRITERS[kind]({ ...writing, orderId: gidOf('Order', shopOrderId) });
  }

  /** An overdue action keeps its memo, which tells staff how far it came. */
  private async forgetIfAnswered(id: string): Promise<void> {
    if (this.rests.get(id)?.isOver(this.runtime.clock.now()) === false) return;
    const shop = await this.api.asShop();
    const action = await shop.call('GET /v1/shop-actions/{id}', { path: { id } }).catch(unlessRefused);
    if (action?.status === 'pending' || action?.status === 'overdue') {
      this.rests.set(id, new Wait(this.runtime.clock.now(), this.config.pollMs));
      return;
    }
    await this.memos.drop(id);
    this.rests.delete(id);
  }
}

async function pendingActions(shop: HttpClient, cursor?: string): Promise<ShopActionView[]> {
  const { items, next } = await shop.call('GET /v1/shop-actions', {
    query: { status: 'pending', limit: 200, cursor },
  });
  return next ? [...items, ...(await pendingActions(shop, next))] : items;
}
