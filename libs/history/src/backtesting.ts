import { totalOf, type Quote, type Rulebook } from '@redress/contracts';
import { Streams } from '@redress/event-store';
import { chargeStream } from '@redress/payments';
import { Backtest, SHOP, remediesStream, rulebookStream, type BacktestReport } from '@redress/policy';
import { envelopesIn, eventsIn, idOf, type Logs } from './logs';

export async function backtest(logs: Logs, candidate: Rulebook): Promise<BacktestReport> {
  const rulebooks = new Streams(logs.policy, rulebookStream);
  const charges = new Streams(logs.payments, chargeStream);
  async function paidOn({ refunds }: Quote): Promise<number> {
    const entries = await Promise.all(
      refunds.map(async ({ paymentId, refundId }) => (await charges.load(paymentId)).entries.get(refundId)),
    );
    const made = entries.flatMap((entry) => entry?.refund ?? []);
    return totalOf(made.filter(({ status }) => status === 'pending' || status === 'succeeded'));
  }
  const run = new Backtest(candidate, paidOn);
  for await (const envelope of envelopesIn(logs.policy)) {
    if (envelope.revision > 0 || !envelope.stream.startsWith(`${remediesStream.name}-`)) continue;
    // The rulebooks are read second, so they hold every version that these events name.
    await run.add(idOf(envelope), await eventsIn(logs.policy, envelope.stream), await rulebooks.load(SHOP));
  }
  return run.report;
}
