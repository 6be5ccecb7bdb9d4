import { audit } from '@redress/audit';
import { MINUTE, SERVICES, plus } from '@redress/contracts';
import { EMPTY, contentOf, hashOf } from '@redress/event-store';
import { MemoryLog } from '../cluster/memory-log';
import type { Breach } from '../world/world';
import type { Aftermath, Invariant } from './aftermath';
import { consentToDeeds, madeGoodOnce, stepByStep } from './goods';
import { intentBeforeEffect, neverTooMuch, neverTwice, oneRulingPerClaim, outsideRefundsStop } from './money';
import {
  exactConsent,
  freshFacts,
  managerGranted,
  ownership,
  rollbackIsNoticed,
  stopSwitchHolds,
} from './people';
import { countedOnce, gatewayFirst, ledgerAgrees, noDeadEnds, trueWords } from './records';

const INVARIANTS: Record<string, Invariant> = {
  ownership,
  'exact consent': exactConsent,
  'consent to goods and credit': consentToDeeds,
  'fresh facts': freshFacts,
  authority: managerGranted,
  'the stop switch': stopSwitchHolds,
  'never twice': neverTwice,
  'made good once': madeGoodOnce,
  'never too much': neverTooMuch,
  'outside refunds stop ours': outsideRefundsStop,
  'step by step': stepByStep,
  'intent before effect': intentBeforeEffect,
  'one ruling per claim': oneRulingPerClaim,
  'the ledger agrees': ledgerAgrees,
  'gateway first': gatewayFirst,
  'true words': trueWords,
  'no dead ends': noDeadEnds,
};

/** A rollback loses cases and decisions, so the logs no longer tell one story. The money must be right all the same. */
const AFTER_A_ROLLBACK: Record<string, Invariant> = {
  ownership,
  'exact consent': exactConsent,
  'consent to goods and credit': consentToDeeds,
  authority: managerGranted,
  'never twice': neverTwice,
  'made good once': madeGoodOnce,
  'never too much': neverTooMuch,
  'one ruling per claim': oneRulingPerClaim,
  'counted once': countedOnce,
  'a rollback is noticed': rollbackIsNoticed,
};

const breachesOf = (invariants: Record<string, Invariant>, aftermath: Aftermath): Breach[] =>
  Object.entries(invariants).flatMap(([invariant, check]) =>
    [...check(aftermath)].map((detail) => ({ invariant, detail })),
  );

export async function judge(aftermath: Aftermath, now: string): Promise<Breach[]> {
  if (aftermath.rollback) return breachesOf(AFTER_A_ROLLBACK, aftermath);
  const logs = new Map(SERVICES.map((name) => [name, aftermath.cluster[name].log]));
  const { findings } = await audit(
    logs.set('payments', await withLaterWork(aftermath.cluster.payments.log, now)),
  );
  return [
    ...breachesOf(INVARIANTS, aftermath),
    ...findings.map(({ code, where: { stream, revision }, message }) => ({
      invariant: `audit ${code}`,
      detail: `${stream} at revision ${revision}: ${message}`,
    })),
  ];
}

/** The audit calls a thing stuck only once the logs show half an hour of other work after it, so a copy gets some. */
async function withLaterWork(log: MemoryLog, now: string): Promise<MemoryLog> {
  const copy = new MemoryLog();
  copy.events.push(...log.events);
  for (let minute = 1; minute <= 31; minute += 1) {
    const event = {
      id: `later_${minute}`,
      stream: `charge-later_${minute}`,
      revision: 0,
      type: 'ChargeChecked',
      schemaVersion: 1,
      time: plus(now, minute * MINUTE),
      actor: 'redress:payments',
      data: { prompts: 0 },
    };
    await copy.append(event.stream, EMPTY, [{ ...event, hash: hashOf(contentOf(event), '') }]);
  }
  return copy;
}
