import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { allServices } from '@redress/embedded';
import { ConfigError, Settings, openFolder, withServices } from '@redress/platform';
import { ApiClient } from '@redress/sdk';
import { BadFile, type Origin } from '@redress/shop-records';
import { clearBar, counted, drawBar, printable } from '@redress/terminal';
import { Loader } from './loader';
import { openReader, type ReadOptions, type Reader } from './reader';
import { Summary } from './summary';
import { folderTarget } from './targets/folder';
import { serverTarget } from './targets/server';
import type { Target } from './targets/target';

const SHOWN_ID_LENGTH = 80;

export interface ImportOptions extends ReadOptions {
  data: string;
  url?: string;
  token?: string;
  dryRun?: boolean;
}

export async function runImport(path: string, options: ImportOptions): Promise<void> {
  const summary = new Summary(options.dryRun === true);
  try {
    const reader = await openReader(path, options);
    await withTarget(options, (target) => load(reader, target, summary));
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

async function load(reader: Reader, target: Target, summary: Summary): Promise<void> {
  for await (const results of new Loader(target).load(reader.records)) {
    for (const result of results) {
      summary.add(result);
      const { record } = result;
      if (record.kind !== 'bad') continue;
      clearBar();
      console.error(printable(`${nameOf(record)}: ${record.cause}`));
    }
    drawBar(reader.shareRead(), counted(summary.of('record'), 'record'));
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
    const folder = openFolder(scratch ?? data);
    const hosting = allServices(folder, new Settings({ REDRESS_LOG_LEVEL: 'warn' }));
    await withServices(hosting, async (app) => use(await folderTarget(app, folder, dryRun)));
  } finally {
    if (scratch !== undefined) await rm(scratch, { recursive: true });
  }
}
