import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import {
  MAX_TRACE_BYTES,
  causeOf,
  judgedBy,
  parseTrace,
  type Model,
  type Runner,
  type Trace,
} from '@redress/diagnosis';
import { ConfigError, readTextFile } from '@redress/platform';

const MAX_PROSE_BYTES = 100_000;

export function readProse(path: string): string {
  const text = readTextFile(path, MAX_PROSE_BYTES).trim();
  if (text === '') throw new ConfigError(`Cannot read ${path}: it is empty.`);
  return text;
}

/** One word that looks like a path is taken for one, so that a mistyped file name does not become the rubric. */
export function readRubric(given = ''): string {
  if (given.trim() === '')
    throw new ConfigError('Say what a good run does, with --rubric TEXT or --rubric FILE.');
  return existsSync(given) || /^\S*(\/\S+|\.\w+)$/.test(given) ? readProse(given) : given;
}

export function readTrace(path: string): Trace {
  const text = readTextFile(path, MAX_TRACE_BYTES);
  try {
    return parseTrace(JSON.parse(text));
  } catch (error) {
    throw new ConfigError(`${path} is not a Witness trace: ${causeOf(error)}`);
  }
}

export async function loadRunner(path: string, model?: Model): Promise<Runner> {
  const { replay, judge, replacementFor } = await importRunner(path).catch((error: unknown) => {
    throw new ConfigError(`Cannot load the runner ${path}: ${causeOf(error)}`);
  });
  if (typeof replay !== 'function')
    throw new ConfigError(`The runner ${path} must export a function named replay.`);
  const judging = judge ?? (model && judgedBy(model));
  if (typeof judging !== 'function')
    throw new ConfigError(`The runner ${path} must export a function named judge, unless a model is set.`);
  return { replay, judge: judging, replacementFor };
}

const importRunner = (path: string): Promise<Partial<Runner>> => import(pathToFileURL(resolve(path)).href);
