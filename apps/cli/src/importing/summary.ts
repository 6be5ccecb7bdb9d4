import type { OrderRecord, ShopRecord } from './records';

const counted = ({ length }: unknown[], noun: string): string =>
  `${length} ${noun}${length === 1 ? '' : 's'}`;

const lacksDeliveryTime = ({ facts }: OrderRecord): boolean =>
  facts.status === 'DELIVERED' &&
  !facts.shipments.some(({ events }) => events.some(({ status }) => status === 'delivered'));

export function summaryOf(outcomes: ShopRecord[]): string {
  const customers = outcomes.filter((record) => record.kind === 'customer');
  const orders = outcomes.filter((record) => record.kind === 'order');
  const bad = outcomes.filter((record) => record.kind === 'bad');
  const charges = orders.flatMap((order) => order.charges);
  const refunds = charges.flatMap((charge) => charge.refunds);
  const undated = orders.filter(lacksDeliveryTime);
  const lines = [
    `Imported ${counted(customers, 'customer')}, ${counted(orders, 'order')}, ${counted(charges, 'payment')} and ${counted(refunds, 'earlier refund')}.`,
  ];
  if (charges.some(({ id }) => id.startsWith('sandbox_'))) {
    lines.push('The file names no payment ids, so only the sandbox gateway can refund these payments.');
  }
  if (undated.length > 0) {
    lines.push(
      `No delivery time is known for ${counted(undated, 'delivered order')}, so complaints that depend on one go to a person. To supply one, import again with --assume-delivered DATE.`,
    );
  }
  if (bad.length > 0)
    lines.push(`${counted(bad, 'record')} could not be imported. Mend the file and import it again.`);
  return lines.join('\n');
}
