import type { ServiceName } from '@redress/contracts';
import type { EventStore } from '@redress/event-store';
import { Cases } from './checks/cases';
import { Claims } from './checks/claims';
import { CrossCheck } from './checks/cross-check';
import { Ledger } from './checks/ledger';
import { Orders } from './checks/orders';
import { Quotes } from './checks/quotes';
import { ReturnedGoods } from './checks/returned-goods';
import { Rollbacks, type RollbackRecord } from './checks/rollbacks';
import { ShopActions } from './checks/shop-actions';
import { Findings, type Finding } from './findings';
import type { StreamHead } from './log/chains';
import type { Entry } from './log/entry';
import { LogReader } from './log/log-reader';
import { RunningTime } from './log/running-time';

export interface AuditProgress {
  events: number;
  /** How many the logs held at the start, or 0 if their store does not say. */
  expected: number;
  logsRead: number;
  logs: number;
}

export interface AuditOptions {
  /** Heads that an earlier audit saved. */
  checkpoint?: AsyncIterable<StreamHead> | Iterable<StreamHead>;
  /** This is not called for a damaged or rewritten log, whose heads would vouch for the damage. */
  saveHeads?: (heads: Iterable<StreamHead>) => Promise<void>;
  onProgress?: (progress: AuditProgress) => void;
}

export interface AuditReport {
  events: number;
  findings: Finding[];
  /** The list is absent unless a log has gone back. */
  rollbacks?: RollbackRecord[];
}

/**
 * Checks the five logs from their raw events. It writes nothing and needs no key, and the services may be running.
 * It takes the facts that Policy recorded as they stand, apart from their owner, and does not ask whether they were the latest.
 */
export async function audit(
  logs: ReadonlyMap<ServiceName, EventStore>,
  { checkpoint = [], saveHeads, onProgress }: AuditOptions = {},
): Promise<AuditReport> {
  const [findings, cross, time] = [new Findings(), new CrossCheck(), new RunningTime()];
  const goods = new ReturnedGoods();
  const orders = new Orders(findings, cross, goods);
  const actions = new ShopActions(findings, cross);
  const cases = new Cases(findings, cross);
  const quotes = new Quotes(findings, cross, goods);
  const ledger = new Ledger(findings, cross);
  const claims = new Claims(cross);
  const rollbacks = new Rollbacks();

  function readerOf<Service extends ServiceName>(
    service: Service,
    checks: { read: (entry: Entry<Service>) => void }[],
  ): LogReader<Service> {
    const store = logs.get(service);
    if (!store) throw new TypeError(`The audit needs the log of ${service}`);
    const read = (entry: Entry<Service>): void => {
      for (const check of checks) check.read(entry);
    };
    return new LogReader(service, store, read, findings, time);
  }
  // Orders comes before Policy, whose checks look up its parcels. This order also leaves the fewest questions open.
  const readers = [
    readerOf('orders', [orders, actions, rollbacks]),
    readerOf('customer', [cases, rollbacks]),
    readerOf('policy', [quotes, rollbacks]),
    readerOf('payments', [ledger, rollbacks]),
    readerOf('agent', [claims, rollbacks]),
  ];
  let expected = 0;
  for (const store of logs.values()) expected += (await store.length?.()) ?? 0;
  const eventsRead = (): number => readers.reduce((total, { events }) => total + events, 0);
  const progress = (logsRead: number) => () =>
    onProgress?.({ events: eventsRead(), expected, logsRead, logs: readers.length });

  for (const [index, reader] of readers.entries()) await reader.readToEnd(progress(index));
  // A cause is stored before its effect, so one more round finds the causes of all that the first round saw.
  cross.stopAsking();
  for (const reader of readers) await reader.readToEnd(progress(readers.length));

  cross.conclude(findings, time);
  for (const checks of [cases, quotes, ledger, actions]) checks.conclude(time);
  for await (const head of checkpoint)
    await readers.find(({ service }) => service === head.service)?.chains.compareWith(head);

  function* heads(): Iterable<StreamHead> {
    for (const { chains } of readers) yield* chains.heads();
  }
  if (readers.every(({ chains }) => chains.intact)) await saveHeads?.(heads());
  const { listed } = rollbacks;
  return { events: eventsRead(), findings: findings.all, ...(listed.length > 0 && { rollbacks: listed }) };
}
