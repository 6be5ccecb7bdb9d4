// All that the logs hold about one customer, as text for a person to read.
import { formatAddress, formatMoney, inUtc, type Order } from '@redress/contracts';
import { customerStream, statusOfCase, type Case } from '@redress/customer';
import { viewOfOrder } from '@redress/orders';
import { linesOf, type ChargeState } from '@redress/payments';
import { printable } from '@redress/terminal';
import { foldEach, foldsOf } from './folds';
import { historyOf, type Entry } from './history';
import type { Logs } from './logs';
import { onOrder, plain } from './sentences/phrases';
import { ERASED, sentenceOf, wordsIn } from './timeline';

const AUTHORS = { customer: 'The customer', agent: 'Redress', staff: 'Staff' };

const when = (time: string): string => `${inUtc(time).slice(0, 16).replace('T', ' ')} UTC`;

/** People's own words keep their lines, and each is indented so that none can pass for a heading. */
const quoted = (text = ERASED): string[] => text.split(/\r?\n/).map((line) => `    ${line}`);

const section = (title: string, lines: string[]): string[] => [
  '',
  title.toUpperCase(),
  '',
  ...(lines.length > 0 ? lines : ['None.']),
];

function orderLines({
  id,
  placedAt,
  status,
  items,
  total,
  currency,
  shipments,
  shippingAddress,
}: Order): string[] {
  return [
    `Order ${id}, placed ${when(placedAt)}: ${formatMoney({ amount: total, currency })}, ${plain(status).toLowerCase()}`,
    ...items.map(
      ({ quantity, name, unitPrice }) =>
        `  ${quantity} × ${name} at ${formatMoney({ amount: unitPrice, currency })}`,
    ),
    ...(shippingAddress ? [`  Sent to ${formatAddress(shippingAddress)}`] : []),
    ...shipments.map(({ id: parcel, carrier, trackingNumber, events }) => {
      const tracking = events.map((event) => `${plain(event.status)} ${when(event.at)}`).join(', ');
      return `  Parcel ${trackingNumber ?? parcel}${carrier ? ` by ${carrier}` : ''}: ${tracking || 'no tracking'}`;
    }),
  ];
}

function paymentLines(charge: ChargeState): string[] {
  if (!charge.recorded) return [];
  const { capture, personal } = charge.recorded;
  return [
    `Payment ${charge.id}${onOrder(capture)}, ${when(capture.capturedAt)}: ${formatMoney(capture)}${personal ? `, "${personal.text}"` : ''}`,
    ...linesOf(charge).map((refund) => `  Refund of ${formatMoney(refund)}: ${refund.status}`),
  ];
}

const caseLines = (state: Case): string[] => [
  `Case ${state.id}, opened ${when(state.openedAt)}: ${plain(statusOfCase(state))}`,
  ...state.messages.flatMap(({ from, at, text }) => [`  ${AUTHORS[from]}, ${when(at)}:`, ...quoted(text)]),
  ...state.attachments.map(({ at, name }) => `  A file from the customer, ${when(at)}: ${name}`),
  ...state.desk.notes.flatMap(({ at, text }) => [`  A note by staff, ${when(at)}:`, ...quoted(text)]),
  '',
];

function eventLines(entry: Entry): string[] {
  const isShownAbove = entry.event.type === 'MessageAdded' || entry.event.type === 'NoteAdded';
  const words = isShownAbove ? undefined : wordsIn(entry);
  return [
    `${when(entry.envelope.time)}  ${sentenceOf(entry)}`,
    ...(words === undefined ? [] : quoted(words)),
  ];
}

export async function customerExport(logs: Logs, customerId: string): Promise<string> {
  const { entries } = await historyOf(logs, 'customer', customerId);
  const ofCustomer = entries.filter((entry) => entry.service === 'customer');
  const [{ profile, contacts } = customerStream.initial(customerId)] = foldEach(customerStream, ofCustomer);
  const { cases, orders, charges } = foldsOf(entries);
  const addressed = orders.flatMap((state) => {
    const order = viewOfOrder(state);
    return order ? [{ ...order, shippingAddress: state.address }] : [];
  });
  const details = profile && [
    `Name: ${profile.name}`,
    `Email address: ${profile.email}`,
    ...(profile.address ? [`Address: ${formatAddress(profile.address)}`] : []),
  ];
  const lines = [
    `What Redress holds about customer ${customerId}`,
    ...section('Profile', details ?? []),
    ...section('Orders', addressed.flatMap(orderLines)),
    ...section('Payments', charges.flatMap(paymentLines)),
    ...section(
      'Earlier contacts',
      [...contacts.values()].flatMap((contact) => [
        `${when(contact.at)}${onOrder(contact)}:`,
        ...quoted(contact.summary),
      ]),
    ),
    ...section('Cases', cases.flatMap(caseLines)),
    ...section('Every step that was recorded', entries.flatMap(eventLines)),
  ];
  return `${lines.map(printable).join('\n')}\n`;
}
