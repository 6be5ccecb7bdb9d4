import {
  CheckpointError,
  audit,
  readCheckpoint,
  writeCheckpoint,
  type AuditOptions,
  type AuditProgress,
  type AuditReport,
  type Finding,
} from '@redress/audit';
import { ConfigError, keepHeapSmall } from '@redress/platform';
import { clearBar, counted, drawBar } from '../progress';
import { withRuntimes, type StoredOptions } from '../stored';
import { printable, styled } from '../terminal';

export interface AuditCommandOptions extends StoredOptions {
  json?: boolean;
  checkpoint?: string;
  saveCheckpoint?: string;
}

/** A store does not say how long its log is, so the bar moves by logs and the count by events. */
function drawProgress({ events, logsRead, logs }: AuditProgress): void {
  drawBar(logsRead / logs, `${logsRead}/${logs} logs, ${counted(events, 'event')}`);
}

function describe({ code, where: { service, stream, revision, caseId }, message }: Finding): string {
  const place = `${service} ${stream} #${revision}${caseId === undefined ? '' : ` (${caseId})`}`;
  return `${styled('red', code)}  ${printable(place)}\n  ${printable(message)}`;
}

async function auditStored(stored: StoredOptions, options: AuditOptions): Promise<AuditReport> {
  try {
    return await withRuntimes(stored, (runtimes) => {
      const logs = new Map([...runtimes].map(([service, { storage }]) => [service, storage.events]));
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
  const { events, findings } = report;
  const verdict = findings.length === 0 ? 'no findings' : counted(findings.length, 'finding');
  console.log(
    json
      ? JSON.stringify(report, null, 2)
      : [...findings.map(describe), `Audited ${counted(events, 'event')}: ${verdict}.`].join('\n'),
  );
  if (unsaved !== undefined) console.error(`A log is damaged, so ${printable(unsaved)} was not written.`);
  if (findings.length > 0) process.exitCode = 1;
}
