import {
  ModelUsage,
  Nested,
  Optional,
  PlaybookTookOver,
  RefundAccepted,
  parse,
  sum,
  type Shape,
} from '@redress/contracts';
import type { Envelope, Storage } from '@redress/event-store';
import { TokenVerifier, secretKey, signToken, startHost, type Role, type Settings } from '@redress/platform';
import { ApiClient } from '../api-client';
import { allServices, openFolder } from '../hosting';
import { envelopesIn } from '../replaying/logs';
import { Cast } from './cast';
import { CUSTOMER_ID, sendRecords } from './records';
import type { Ending, Scenario } from './scenario';

const TOKEN_HOURS = 24;

/** The rest of a step is encrypted in the log. */
class StepCost {
  @Optional() @Nested(ModelUsage) usage?: ModelUsage;
}

/** What one run of a scenario left in the logs. */
export interface Trial extends Ending {
  turns: number;
  modelCalls: number;
  tokens: number;
  /** The cause, for each turn that the playbook took over. */
  takeovers: string[];
}

/** Runs all five services on an empty folder, so that no run can affect another. */
export async function runTrial(scenario: Scenario, settings: Settings, folder: string): Promise<Trial> {
  const hosting = await allServices(openFolder(folder), settings);
  const host = await startHost(hosting, new TokenVerifier(settings, folder), { host: '127.0.0.1', port: 0 });
  const as = async (role: Role, sub: string): Promise<ApiClient> =>
    new ApiClient(
      host.url,
      await signToken(settings, secretKey(settings, folder), { role, sub }, TOKEN_HOURS),
    );
  try {
    const shop = await as('service', 'eval');
    const orderOfPayment = await sendRecords(shop, scenario.orders);
    const callers = {
      shop,
      customer: await as('customer', CUSTOMER_ID),
      manager: await as('manager', 'eval'),
    };
    const { status } = await new Cast(scenario, callers).play();

    const ledger = await readLog(await hosting.infrastructure.storageOf('payments'));
    const agentLog = await readLog(await hosting.infrastructure.storageOf('agent'));
    const calls = dataOf(agentLog, 'StepTaken', StepCost).flatMap(({ usage }) => usage ?? []);
    return {
      refunds: dataOf(ledger, 'RefundAccepted', RefundAccepted).map(({ refund: { paymentId, amount } }) => ({
        orderId: orderOfPayment.get(paymentId) ?? paymentId,
        amount,
      })),
      person: status === 'handed_off',
      turns: agentLog.filter(({ type }) => type === 'TurnStarted').length,
      modelCalls: calls.length,
      tokens: sum(calls.map(({ inputTokens, outputTokens }) => inputTokens + outputTokens)),
      takeovers: dataOf(agentLog, 'PlaybookTookOver', PlaybookTookOver).map(({ cause }) => cause),
    };
  } finally {
    await host.stop();
  }
}

async function readLog(storage: Storage): Promise<Envelope[]> {
  const events: Envelope[] = [];
  for await (const envelope of envelopesIn({ storage })) events.push(envelope);
  return events;
}

const dataOf = <Data extends object>(log: Envelope[], type: string, shape: Shape<Data>): Data[] =>
  log.filter((event) => event.type === type).map(({ data }) => parse(shape, data));
