import { counted } from '../progress';
import { isGuest } from './ids';
import type { Outcome } from './loader';
import type { OrderRecord } from './records';

const listed = (parts: string[]): string => new Intl.ListFormat('en-GB').format(parts);

const lacksDeliveryTime = ({ facts: { status, shipments } }: OrderRecord, wanted: string): boolean =>
  status === wanted && !shipments.some(({ events }) => events.some((event) => event.status === 'delivered'));

/** Counts outcomes as they pass, and keeps none. */
export class Summary {
  private readonly counts = new Map<string, number>();
  private readonly skipped = new Map<string, number>();

  constructor(private readonly isDryRun: boolean) {}

  add({ record, stored }: Outcome): void {
    this.count('record');
    for (const { noun, effect, refunds = 0 } of stored) {
      if (effect !== 'erased') this.count(noun);
      this.count(effect);
      this.count('earlier refund', refunds);
    }
    if (record.kind === 'bad') this.count('bad');
    if (record.kind === 'skipped') this.skipped.set(record.why, (this.skipped.get(record.why) ?? 0) + 1);
    if (record.kind === 'charge' && record.stated.orderId === undefined) this.count('untied');
    if (record.kind !== 'order') return;
    if (lacksDeliveryTime(record, 'DELIVERED')) this.count('undated');
    if (record.isExport && lacksDeliveryTime(record, 'SHIPPED')) this.count('shipped');
    if (isGuest(record.facts.customerId)) this.count('guest');
    if (record.payments.some(({ id }) => id.startsWith('sandbox_'))) this.count('sandbox');
    else if (record.lacksPaymentId) this.count('unnamed');
  }

  of(name: string): number {
    return this.counts.get(name) ?? 0;
  }

  toString(): string {
    const nouns = ['customer', 'contact', 'order', 'payment', 'earlier refund'].filter(
      (noun) => noun !== 'contact' || this.of(noun) > 0,
    );
    const note = (name: string, noun: string, sentence: (them: string) => string): string[] =>
      this.of(name) > 0 ? [sentence(counted(this.of(name), noun))] : [];
    return [
      `${this.isDryRun ? 'Would import' : 'Imported'} ${listed(nouns.map((noun) => counted(this.of(noun), noun)))}.`,
      ...this.effects(),
      ...note(
        'sandbox',
        'order',
        (them) => `The file names no gateway payment for ${them}, so only the sandbox can refund them.`,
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
          `The file shows no delivery for ${them}. To count them as delivered, add --assume-transit-days DAYS or --assume-delivered DATE.`,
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
      ...note('untied', 'charge', (them) => `The file names no order for ${them}.`),
      ...[...this.skipped].map(([why, count]) => `Left out: ${counted(count, 'charge')}, ${why}.`),
      ...note('bad', 'record', (them) => `${them} could not be imported. Mend the file and import it again.`),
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

  private count(name: string, by = 1): void {
    this.counts.set(name, this.of(name) + by);
  }
}
