import {
  CheckpointError,
  audit,
  readCheckpoint,
  writeCheckpoint,
  type AuditOptions,
  type AuditProgress,
  type AuditReport,
  type Finding,
  type Place,
  type RollbackRecord,
} from '@redress/audit';
import { SERVICES, type ServiceName } from '@redress/contracts';
import { KEYS_LOST, hasLostKeys, type Storage } from '@redress/event-store';
import { ConfigError, keepHeapSmall, withStored, type StoredOptions } from '@redress/platform';
import { clearBar, counted, drawBar, printable, printableJson, styled } from '@redress/terminal';

export interface AuditCommandOptions extends StoredOptions {
  json?: boolean;
  checkpoint?: string;
  saveCheckpoint?: string;
}

/** Where the store does not say how long its logs are, the bar moves by logs. */
function drawProgress({ events, expected, logsRead, logs }: AuditProgress): void {
  drawBar(
    expected ? events / expected : logsRead / logs,
    `${logsRead}/${logs} logs, ${counted(events, 'event')}`,
  );
}

/** The audit needs no key, but a backup that has lost them must not pass in silence. */
async function warnIfKeyless(storage: Storage): Promise<void> {
  if (await hasLostKeys(storage)) console.error(KEYS_LOST);
}

const placeOf = ({ service, stream, revision, caseId }: Place): string =>
  printable(`${service} ${stream} #${revision}${caseId === undefined ? '' : ` (${caseId})`}`);

const describe = ({ code, where, message }: Finding): string =>
  `${styled('red', code)}  ${placeOf(where)}\n  ${printable(message)}`;

const describeRollback = ({ where, at, message }: RollbackRecord): string =>
  `${styled('yellow', 'rollback')}  ${placeOf(where)} at ${at}\n  ${printable(message)}`;

async function auditStored(where: StoredOptions, options: AuditOptions): Promise<AuditReport> {
  try {
    return await withStored(where, async (stored) => {
      const logs = new Map<ServiceName, Storage['events']>();
      for (const service of SERVICES) {
        const storage = await stored.storageOf(service);
        if (service === 'customer') await warnIfKeyless(storage);
        logs.set(service, storage.events);
      }
      return audit(logs, { ...options, onProgress: drawProgress });
    });
  } catch (error) {
    throw error instanceof CheckpointError ? new ConfigError(error.message) : error;
  } finally {
    clearBar();
  }
}

export async function runAudit({
  json,
  checkpoint,
  saveCheckpoint,
  ...stored
}: AuditCommandOptions): Promise<void> {
  keepHeapSmall();
  let unsaved = saveCheckpoint;
  const report = await auditStored(stored, {
    checkpoint: checkpoint === undefined ? undefined : readCheckpoint(checkpoint),
    async saveHeads(heads) {
      if (saveCheckpoint !== undefined) await writeCheckpoint(saveCheckpoint, heads);
      unsaved = undefined;
    },
  });
  const { events, findings, rollbacks = [] } = report;
  const verdict = findings.length === 0 ? 'no findings' : counted(findings.length, 'finding');
  console.log(
    json
      ? printableJson(report, 2)
      : [
          ...findings.map(describe),
          ...rollbacks.map(describeRollback),
          `Audited ${counted(events, 'event')}: ${verdict}.`,
        ].join('\n'),
  );
  if (unsaved !== undefined) console.error(`A log is damaged, so ${printable(unsaved)} was not written.`);
  if (findings.length > 0) process.exitCode = 1;
}
