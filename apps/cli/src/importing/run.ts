import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ConfigError, Settings, withServices } from '@redress/platform';
import { ApiClient } from '../api-client';
import { allServices, openFolder } from '../hosting';
import { clearBar, counted, drawBar } from '../progress';
import { printable } from '../terminal';
import { openText } from './files/text';
import { recordsIn } from './formats';
import { Loader } from './loader';
import { BadFile, type Assumptions, type Origin, type ShopRecord } from './records';
import { Summary } from './summary';
import { folderTarget } from './targets/folder';
import { serverTarget } from './targets/server';
import type { Target } from './targets/target';

const SHOWN_ID_LENGTH = 80;

export interface ImportOptions extends Assumptions {
  data: string;
  url?: string;
  token?: string;
  dryRun?: boolean;
  encoding: string;
}

export async function runImport(path: string, options: ImportOptions): Promise<void> {
  const summary = new Summary(options.dryRun === true);
  try {
    const file = await openText(path, options.encoding);
    const records = recordsIn(file, options);
    await withTarget(options, (target) => load(records, target, summary, () => file.shareRead()));
  } catch (error) {
    clearBar();
    const isPartly = summary.of('record') > 0;
    if (isPartly) console.log(summary.toString());
    if (!(error instanceof BadFile)) throw error;
    throw new ConfigError(`Cannot import ${isPartly ? 'the rest of ' : ''}${path}: ${error.message}`);
  }
  clearBar();
  console.log(summary.toString());
  if (summary.of('bad') > 0) process.exitCode = 1;
}

async function load(
  records: AsyncIterable<ShopRecord>,
  target: Target,
  summary: Summary,
  shareRead: () => number,
): Promise<void> {
  for await (const outcomes of new Loader(target).load(records)) {
    for (const outcome of outcomes) {
      summary.add(outcome);
      const { record } = outcome;
      if (record.kind !== 'bad') continue;
      clearBar();
      console.error(printable(`${nameOf(record)}: ${record.cause}`));
    }
    drawBar(shareRead(), counted(summary.of('record'), 'record'));
  }
}

const nameOf = ({ place, noun, id }: Origin): string =>
  [place, id && `${noun} ${id.slice(0, SHOWN_ID_LENGTH)}`.trim()].filter(Boolean).join(', ');

async function withTarget(
  { data, url, token, dryRun = false }: ImportOptions,
  use: (target: Target) => Promise<void>,
): Promise<void> {
  if (url !== undefined && token !== undefined)
    return use(await serverTarget(new ApiClient(url, token), dryRun));
  if (url !== undefined || token !== undefined)
    throw new ConfigError(
      '--url and --token go together. `redress token --role service --sub import` makes a token.',
    );
  // Opening a folder creates it, so a dry run with nothing to compare with takes an empty one elsewhere.
  const scratch =
    dryRun && !existsSync(join(data, 'events.sqlite'))
      ? await mkdtemp(join(tmpdir(), 'redress-'))
      : undefined;
  try {
    const hosting = await allServices(
      openFolder(scratch ?? data),
      new Settings({ REDRESS_LOG_LEVEL: 'warn' }),
    );
    await withServices(hosting, async (app) => use(await folderTarget(app, dryRun)));
  } finally {
    if (scratch !== undefined) await rm(scratch, { recursive: true });
  }
}
