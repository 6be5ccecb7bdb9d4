import { PlaybookTookOver } from '@redress/agent/events';
import {
  ModelUsage,
  Nested,
  RefundAccepted,
  baseTypeOf,
  parse,
  sum,
  type DtoClass,
} from '@redress/contracts';
import type { Envelope, Storage } from '@redress/event-store';
import { envelopesIn } from '@redress/history';
import { IsOptional } from 'class-validator';
import { Cast } from './cast';
import { sendRecords } from './records';
import type { Ending, Scenario } from './scenario';
import type { Shop } from './shop';

const CUSTOMER_ID = 'cus_eval';

/** The rest of a step is encrypted in the log. */
class StepCost {
  @IsOptional() @Nested(ModelUsage) usage?: ModelUsage;
}

/** What one run of a scenario left in the logs. */
export interface Trial extends Ending {
  turns: number;
  modelCalls: number;
  tokens: number;
  /** The cause, for each turn that the playbook took over. */
  takeovers: string[];
}

/** The shop must be empty, since its whole logs are counted. */
export async function runTrial(scenario: Scenario, shop: Shop): Promise<Trial> {
  const orderOfPayment = await sendRecords(shop.system, CUSTOMER_ID, scenario.orders);
  const { status } = await new Cast(scenario, shop).play(await shop.customer(CUSTOMER_ID));

  const ledger = await readLog(shop.logs.payments.storage);
  const agentLog = await readLog(shop.logs.agent.storage);
  const calls = dataOf(agentLog, 'StepTaken', StepCost).flatMap(({ usage }) => usage ?? []);
  return {
    refunds: dataOf(ledger, 'RefundAccepted', RefundAccepted).map(({ refund: { paymentId, amount } }) => ({
      orderId: orderOfPayment.get(paymentId) ?? paymentId,
      amount,
    })),
    person: status === 'handed_off',
    turns: agentLog.filter(({ type }) => baseTypeOf(type) === 'TurnStarted').length,
    modelCalls: calls.length,
    tokens: sum(calls.map(({ inputTokens, outputTokens }) => inputTokens + outputTokens)),
    takeovers: dataOf(agentLog, 'PlaybookTookOver', PlaybookTookOver).map(({ cause }) => cause),
  };
}

async function readLog(storage: Storage): Promise<Envelope[]> {
  const events: Envelope[] = [];
  for await (const envelope of envelopesIn({ storage })) events.push(envelope);
  return events;
}

const dataOf = <Data extends object>(log: Envelope[], type: string, shape: DtoClass<Data>): Data[] =>
  log.filter((event) => baseTypeOf(event.type) === type).map(({ data }) => parse(shape, data));
