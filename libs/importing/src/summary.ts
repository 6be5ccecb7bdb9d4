import { isGuest, type Caveat, type OrderRecord } from '@redress/shop-records';
import { counted, printable } from '@redress/terminal';
import type { RecordResult } from './loader';
import { EXPAND_REFUNDS } from './stripe';

const SHOWN_ORDERS = 3;

const listed = (parts: string[]): string => new Intl.ListFormat('en-GB').format(parts);

const lacksDeliveryTime = ({ facts: { status, shipments } }: OrderRecord, wanted: string): boolean =>
  status === wanted && !shipments.some(({ events }) => events.some((event) => event.status === 'delivered'));

/** Counts results as they pass, and keeps none. */
export class Summary {
  private readonly counts = new Map<string, number>();
  private readonly skipped = new Map<string, { noun: string; count: number }>();
  private readonly firstOrders = new Map<Caveat, string[]>();
  private readonly warnings: string[] = [];

  constructor(private readonly isDryRun: boolean) {}

  add({ record, stored }: RecordResult): void {
    this.count('record');
    for (const { noun, effect, refunds = 0, caveat, orderId } of stored) {
      if (effect !== 'erased') this.count(noun);
      this.count(effect);
      this.count('earlier refund', refunds);
      if (caveat) this.addCaveat(caveat, orderId);
      if (record.kind === 'charge' && orderId === undefined) this.count('untied');
    }
    if (record.kind === 'warning') this.warnings.push(`Warning: ${record.text}`);
    if (record.kind === 'bad') this.count('bad');
    if (record.kind === 'skipped') {
      const { why, noun } = record;
      this.skipped.set(why, { noun, count: (this.skipped.get(why)?.count ?? 0) + 1 });
    }
    if (record.kind === 'charge' && record.hidesRefunds) this.count('hides refunds');
    if (record.kind !== 'order') return;
    if (lacksDeliveryTime(record, 'DELIVERED')) this.count('undated');
    if (record.isExport && lacksDeliveryTime(record, 'SHIPPED')) this.count('shipped');
    if (isGuest(record.facts.customerId)) this.count('guest');
  }

  of(name: string): number {
    return this.counts.get(name) ?? 0;
  }

  toString(): string {
    const nouns = ['customer', 'contact', 'product', 'order', 'payment', 'earlier refund'].filter(
      (noun) => !['contact', 'product'].includes(noun) || this.of(noun) > 0,
    );
    const note = (name: string, noun: string, sentence: (them: string) => string): string[] =>
      this.of(name) > 0 ? [sentence(counted(this.of(name), noun))] : [];
    return [
      `${this.isDryRun ? 'Would import' : 'Imported'} ${listed(nouns.map((noun) => counted(this.of(noun), noun)))}.`,
      ...this.effects(),
      ...note(
        'sandbox',
        'order',
        (them) => `The file names no gateway payment for ${them}, so the sandbox pretends to refund them.`,
      ),
      ...note(
        'by hand',
        'order',
        (them) =>
          `Staff pay the refunds of ${them} by hand, from the Queue, because the money is not in your Stripe account.`,
      ),
      ...note(
        'unnamed',
        'paid order',
        (them) =>
          `The file names no Stripe payment for ${them}, so a refund goes to a person. Import the Stripe charges, or for a trial add --sandbox-payments.`,
      ),
      ...note(
        'undated',
        'delivered order',
        (them) =>
          `No delivery time is known for ${them}, so complaints that depend on one go to a person. To supply one, import again with --assume-delivered DATE.`,
      ),
      ...note(
        'shipped',
        'shipped order',
        (them) =>
          `The file shows no delivery for ${them}. An import with --assume-transit-days DAYS or --assume-delivered DATE counts them as delivered once that time has come.`,
      ),
      ...note(
        'guest',
        'order',
        (them) => `There is no email address on ${them}, so each has a customer of its own.`,
      ),
      ...note(
        'erased',
        'record',
        (them) => `Left out: ${them} with the name, address or contacts of a customer who was erased.`,
      ),
      ...note(
        'hides refunds',
        'charge',
        (them) =>
          `The refunds of ${them} are not listed, so a reconciliation cannot match them. ${EXPAND_REFUNDS}.`,
      ),
      ...note('untied', 'charge', (them) => `The file names no order for ${them}.`),
      ...note(
        'unknown order',
        'charge',
        (them) =>
          `Redress has no order for ${them}: ${this.ordersWith('unknown order')}. Import the orders, or give their exact names in the file, with any #, and import it again. A charge that has refunds cannot move.`,
      ),
      ...note(
        'unconfirmed order',
        'charge',
        (them) =>
          `A server does not show its orders to an import, so the order is unconfirmed for ${them}: ${this.ordersWith('unconfirmed order')}. A name must be exact, with any #. To correct one, import the payment as JSON Lines.`,
      ),
      ...[...this.skipped].map(([why, { noun, count }]) => `Left out: ${counted(count, noun)}, ${why}.`),
      ...note('bad', 'record', (them) => `${them} could not be imported. Mend the file and import it again.`),
      ...this.warnings,
      ...(this.isDryRun ? ['This was a dry run: nothing was written.'] : []),
    ].join('\n');
  }

  private effects(): string[] {
    if (this.of('sent') > 0) return ['What the server already has stays as it is.'];
    const changes = this.of('new') + this.of('updated');
    if (changes === 0)
      return this.of('unchanged') > 0 ? ['Nothing changed: all of that was already there.'] : [];
    const parts = ['new', 'updated', 'unchanged'].map(
      (each) => `${this.of(each).toLocaleString('en')} ${each}`,
    );
    return [`Records: ${parts.join(', ')}.`];
  }

  private addCaveat(caveat: Caveat, orderId?: string): void {
    this.count(caveat);
    if (orderId !== undefined && this.of(caveat) <= SHOWN_ORDERS)
      this.firstOrders.set(caveat, [...(this.firstOrders.get(caveat) ?? []), orderId]);
  }

  private ordersWith(caveat: Caveat): string {
    const names = (this.firstOrders.get(caveat) ?? []).map((id) => `"${printable(id)}"`);
    return listed(this.of(caveat) > SHOWN_ORDERS ? [...names, 'others'] : names);
  }

  private count(name: string, by = 1): void {
    this.counts.set(name, this.of(name) + by);
  }
}
