import type { LedgerLine } from '@redress/api';
import { baseTypeOf, formatDecimal, inUtc, isAfter, shareOut, type Recorded } from '@redress/contracts';
import type { CustomerEvent } from '@redress/customer/events';
import { Streams } from '@redress/event-store';
import { chargeStream, isUnnamed, linesOf, type ChargeState } from '@redress/payments';
import { printable } from '@redress/terminal';
import { stringify } from 'csv-stringify/sync';
import { Approvals, type Approval } from './approvals';
import { envelopesIn, eventsIn, idOf, type Logs } from './logs';
import { ERASED } from './timeline';

/**
 * The finance CSV's columns. A period selects by `requested_at`, and `status` is today's. `tax` and `shipping` are parts
 * of `amount`, with the shipping's tax in both, and are empty where unknown, as for outside refunds, duplicates and goodwill.
 * The refunds of a split payment share those two exactly, and each lists all the `skus`.
 */
const COLUMNS = [
  'refund_id',
  'gateway_id',
  'payment_id',
  'order_id',
  'customer_id',
  'case_id',
  'reason',
  'amount',
  'amount_minor',
  'currency',
  'status',
  'requested_at',
  'changed_at',
  'rulebook_version',
  'consent_by',
  'exception_by',
  'outside',
  'complaint',
  'tax',
  'shipping',
  'skus',
] as const;

const BOOKINGS = ['RefundRequested', 'OutsideRefundBooked'];

type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

/** `to` is not included. */
export interface Period {
  from?: string;
  to?: string;
}

export interface ExportOptions extends Period {
  /** False leaves the `complaint` column empty. */
  words?: boolean;
}

/** One row for each refund in the ledger, in the order of booking. A refund with no known date is in no period. */
export async function* refundsCsv(
  logs: Logs,
  { words = true, ...period }: ExportOptions = {},
  onUndated?: () => void,
): AsyncGenerator<string> {
  const isBounded = period.from !== undefined || period.to !== undefined;
  // Without the byte order mark, Excel does not read the file as UTF-8.
  yield stringify([[...COLUMNS]], { bom: true, record_delimiter: 'windows' });
  const approvals = new Approvals(logs.policy);
  for await (const { charge, line } of bookingsIn(logs)) {
    const date = dateOf(charge, line);
    if (isBounded && date === undefined) {
      onUndated?.();
      continue;
    }
    if (date !== undefined && !isIn(period, date)) continue;
    const row = await rowOf(logs, approvals, charge, line);
    if (!words) row.complaint = undefined;
    yield stringify([COLUMNS.map((column) => cellOf(row[column]))], {
      escape_formulas: true,
      quoted_string: true,
      record_delimiter: 'windows',
    });
  }
}

async function* bookingsIn({ payments }: Logs): AsyncGenerator<{ charge: ChargeState; line: LedgerLine }> {
  const charges = new Streams(payments, chargeStream);
  for await (const envelope of envelopesIn(payments)) {
    if (!BOOKINGS.includes(baseTypeOf(envelope.type))) continue;
    const { type, data } = await payments.log.open(envelope);
    const id = type === 'RefundRequested' ? data.refund.id : 'gatewayId' in data && data.gatewayId;
    const charge = await charges.load(idOf(envelope));
    const line = linesOf(charge).find((each) => each.id === id);
    if (line) yield { charge, line };
  }
}

/** How many refunds every period leaves out, for a caller that must say so before it sends the first row. */
export async function countUndated(logs: Logs): Promise<number> {
  let count = 0;
  for await (const { charge, line } of bookingsIn(logs)) if (dateOf(charge, line) === undefined) count += 1;
  return count;
}

/** The ledger dates an imported refund by its import, until the gateway says when it was made. */
const dateOf = ({ outside }: ChargeState, line: LedgerLine): string | undefined =>
  line.outside ? outside.get(line.id)?.createdAt : line.requestedAt;

const isIn = ({ from, to }: Period, time: string): boolean =>
  (from === undefined || !isAfter(from, time)) && (to === undefined || isAfter(to, time));

/** Trimmed, because some spreadsheets look past leading space for a formula. */
const cellOf = (value?: string | number): string | number | undefined =>
  typeof value === 'string' ? printable(value).trim() : value;

async function rowOf(logs: Logs, approvals: Approvals, charge: ChargeState, line: LedgerLine): Promise<Row> {
  const customerId = charge.recorded?.capture.customerId;
  const entry = charge.entries.get(line.id);
  const date = dateOf(charge, line);
  const row: Row = {
    refund_id: line.id,
    gateway_id: line.gatewayId && isUnnamed(line.gatewayId) ? undefined : line.gatewayId,
    payment_id: line.paymentId,
    order_id: line.orderId,
    customer_id: customerId,
    case_id: line.caseId,
    reason: line.reason,
    amount: formatDecimal(line),
    amount_minor: line.amount,
    currency: line.currency,
    status: line.status,
    requested_at: date && inUtc(date),
    changed_at: entry?.changedAt,
    outside: line.outside ? 'yes' : 'no',
  };
  if (!entry || customerId === undefined) return row;
  const approval = await approvals.of(customerId, entry.quoteId);
  const offerId = approval.partOf ?? entry.quoteId;
  const inCase = await eventsIn(logs.customer, `case-${entry.caseId}`);
  for (const { type, data, actor } of inCase)
    if (type === 'ConsentGiven' && data.quoteId === offerId) row.consent_by = actor;
  return {
    ...row,
    exception_by: approval.exceptionBy,
    rulebook_version: approval.rulebookVersion,
    complaint: complaintIn(inCase, offerId),
    tax: shareOf(approval.tax, approval, line),
    shipping: shareOf(approval.shipping, approval, line),
    skus: approval.skus || undefined,
  };
}

/** A quote's tax and shipping are shared among its refunds by their amounts, to the last minor unit. */
function shareOf(
  whole: number | undefined,
  { refunds = [] }: Approval,
  { id, currency }: LedgerLine,
): string | undefined {
  if (whole === undefined) return undefined;
  const shares = shareOut(
    whole,
    refunds.map(({ amount }) => amount),
  );
  const amount = shares[refunds.findIndex(({ refundId }) => refundId === id)];
  return amount === undefined ? undefined : formatDecimal({ amount, currency });
}

/** What the customer wrote in the case before this offer was shown. */
function complaintIn(events: readonly Recorded<CustomerEvent>[], quoteId: string): string {
  const texts: string[] = [];
  for (const { type, data } of events) {
    if (type === 'OfferShown' && data.quote.id === quoteId) break;
    if (type !== 'MessageAdded' || data.from !== 'customer') continue;
    if (!data.personal) return ERASED;
    texts.push(data.personal.text);
  }
  return texts.join(' | ');
}
