import { formatMoney, inUtc, isAfter, type CustomerEvent, type Recorded } from '@redress/contracts';
import { Streams } from '@redress/event-store';
import { chargeStream, isUnnamed, linesOf, type ChargeState, type LedgerLine } from '@redress/payments';
import { stringify } from 'csv-stringify/sync';
import { printable } from '../terminal';
import { Approvals } from './approvals';
import { envelopesIn, eventsIn, idOf, type Logs } from './logs';
import { ERASED } from './timeline';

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
] as const;

type Row = Partial<Record<(typeof COLUMNS)[number], string | number>>;

/** `to` is not included. */
export interface Period {
  from?: string;
  to?: string;
}

/** One row for each refund in the ledger, in the order of booking. A refund with no known date is in no period. */
export async function* refundsCsv(
  logs: Logs,
  period: Period = {},
  onUndated?: () => void,
): AsyncGenerator<string> {
  const isBounded = period.from !== undefined || period.to !== undefined;
  // Without the byte order mark, Excel does not read the file as UTF-8.
  yield stringify([[...COLUMNS]], { bom: true, record_delimiter: 'windows' });
  const charges = new Streams(logs.payments, chargeStream);
  const approvals = new Approvals(logs.policy);
  for await (const envelope of envelopesIn(logs.payments)) {
    if (envelope.type !== 'RefundRequested' && envelope.type !== 'OutsideRefundBooked') continue;
    const { type, data } = await logs.payments.log.open(envelope);
    const id = type === 'RefundRequested' ? data.refund.id : 'gatewayId' in data && data.gatewayId;
    const charge = await charges.load(idOf(envelope));
    const line = linesOf(charge).find((each) => each.id === id);
    if (!line) continue;
    const date = dateOf(charge, line);
    if (isBounded && date === undefined) {
      onUndated?.();
      continue;
    }
    if (date !== undefined && !isIn(period, date)) continue;
    const row = await rowOf(logs, approvals, charge, line);
    yield stringify([COLUMNS.map((column) => cellOf(row[column]))], {
      escape_formulas: true,
      quoted_string: true,
      record_delimiter: 'windows',
    });
  }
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
    amount: formatMoney(line).split(' ')[0],
    amount_minor: line.amount,
    currency: line.currency,
    status: line.status,
    requested_at: date && inUtc(date),
    changed_at: entry?.changedAt,
    outside: line.outside ? 'yes' : 'no',
  };
  if (!entry || customerId === undefined) return row;
  const { quoteId, caseId } = entry;
  const inCase = await eventsIn(logs.customer, `case-${caseId}`);
  for (const { type, data, actor } of inCase)
    if (type === 'ConsentGiven' && data.quoteId === quoteId) row.consent_by = actor;
  const { exceptionBy, rulebookVersion } = await approvals.of(customerId, quoteId);
  return {
    ...row,
    exception_by: exceptionBy,
    rulebook_version: rulebookVersion,
    complaint: complaintIn(inCase, quoteId),
  };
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
