import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Prompts, sessionStream, knownDirectionsStream } from '@redress/agent';
import { SERVICES, type ServiceName } from '@redress/contracts';
import { caseStream, customerStream, incidentStream } from '@redress/customer';
import { DataFolder, Rollbacks, Streams, type Comparison } from '@redress/event-store';
import { logsOn, type Logs } from '@redress/history';
import { loneActionStream, orderStream, productStream } from '@redress/orders';
import { chargeStream } from '@redress/payments';
import {
  allowanceStream,
  directionStream,
  erasureStream,
  remediesStream,
  revocationStream,
  rulebookStream,
} from '@redress/policy';
import { counted, printable } from '@redress/terminal';
import type { DamagedFile } from './damaged-files';

const MAX_ROWS_SHOWN = 20;

export interface Checked extends Comparison {
  service: ServiceName;
  repaired: boolean;
}

/** Opening a kind of stream tells the read model how to list it. A kind that is left out here stops the rebuild. */
function trackEveryKind({ customer, orders, policy, payments, agent }: Logs): void {
  new Streams(customer, caseStream);
  new Streams(customer, customerStream);
  new Streams(customer, incidentStream);
  new Streams(orders, orderStream);
  new Streams(orders, productStream);
  new Streams(orders, loneActionStream);
  new Streams(policy, remediesStream);
  new Streams(policy, rulebookStream);
  new Streams(policy, allowanceStream);
  new Streams(policy, directionStream);
  new Streams(policy, erasureStream);
  new Streams(policy, revocationStream);
  new Streams(payments, chargeStream);
  new Streams(agent, sessionStream);
  new Streams(agent, knownDirectionsStream);
  new Prompts(agent);
  for (const runtime of [customer, orders, policy, payments, agent]) new Rollbacks(runtime);
}

/** `emptied` names the services whose damaged read model has just been discarded. */
export async function checkReadModels(
  live: Logs,
  { repair = false, emptied = [] }: { repair?: boolean; emptied?: DamagedFile['name'][] } = {},
): Promise<Checked[]> {
  let folder: DataFolder | undefined;
  try {
    const scratch = await logsOn(async (service) => {
      const { storage } = live[service];
      // A cluster's image has neither the SQLite driver nor a folder to write in.
      if (storage.temporaryTables) return { ...storage, tables: await storage.temporaryTables() };
      folder ??= new DataFolder(mkdtempSync(join(tmpdir(), 'redress-replay-')));
      return { ...storage, tables: (await folder.storageOf(service)).tables };
    });
    trackEveryKind(scratch);
    trackEveryKind(live);
    const checked: Checked[] = [];
    for (const service of SERVICES) {
      if (emptied.includes(service)) await live[service].readModel.catchUp();
      const comparison = await live[service].readModel.compareWith(scratch[service].readModel);
      // A rebuild would drop a damaged stream from every list, where nobody would miss it.
      const repaired = repair && comparison.differences.length > 0 && comparison.unreadable.length === 0;
      if (repaired) await live[service].readModel.rebuild();
      checked.push({ service, ...comparison, repaired });
    }
    return checked;
  } finally {
    folder?.close();
    if (folder) rmSync(folder.path, { recursive: true, force: true });
  }
}

export const isSound = ({ differences, unreadable, repaired }: Checked): boolean =>
  unreadable.length === 0 && (repaired || differences.length === 0);

export function linesOfCheck({
  service,
  rows,
  differences,
  lagging,
  unreadable,
  repaired,
}: Checked): string[] {
  const verdict = [
    counted(rows, 'row'),
    differences.length === 0 ? 'no differences' : counted(differences.length, 'difference'),
    ...(lagging > 0 ? [`${counted(lagging, 'stream')} still catching up and not compared`] : []),
    ...(repaired ? ['rebuilt in place'] : []),
  ];
  return [
    `${service.padEnd(9)} ${verdict.join(', ')}`,
    ...differences
      .slice(0, MAX_ROWS_SHOWN)
      .map(
        ({ problem, stream, item, list, sort }) =>
          `  ${problem}: ${`${stream} ${item}`.trim()} on ${list} at ${sort}`,
      ),
    ...(differences.length > MAX_ROWS_SHOWN ? [`  and ${differences.length - MAX_ROWS_SHOWN} more`] : []),
    ...unreadable.map(
      (stream) => `  ${stream} cannot be read, so this service cannot be repaired. Run \`redress audit\`.`,
    ),
  ].map(printable);
}
