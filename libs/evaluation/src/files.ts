import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidInput, parse, type FieldError } from '@redress/contracts';
import { ConfigError, readYamlText } from '@redress/platform';
import { isObject } from 'class-validator';
import { parse as parseYaml } from 'yaml';
import { contradictionsInScenarios } from './contradictions';
import { ConversationFile } from './conversations/conversation';
import { contradictionsInConversations } from './conversations/contradictions';
import { ScenarioFile } from './scenario';

const MAX_FILE_BYTES = 1024 * 1024;

/** The bundled folder, as seen from dist/cli, in a clone and in an installed package alike. */
const OWN_FOLDER = join(__dirname, '../../evals');

export const ownScenarioFiles = (): string[] =>
  readdirSync(OWN_FOLDER)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => join(OWN_FOLDER, name));

export function readEvalFile(path: string): ScenarioFile | ConversationFile {
  const text = readYamlText(path, MAX_FILE_BYTES);
  let kind = 'scenarios';
  try {
    const written: unknown = parseYaml(text) ?? {};
    if (!isObject(written))
      throw new Error('it must have the key `scenarios` or `conversations`, with a list of them');
    if (!('conversations' in written))
      return checked(parse(ScenarioFile, written, { exact: true }), contradictionsInScenarios);
    kind = 'conversations';
    if ('scenarios' in written) throw new Error('it has `scenarios` too, which need a file of their own');
    return checked(parse(ConversationFile, written, { exact: true }), contradictionsInConversations);
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new ConfigError(`Cannot use ${path} as ${kind}: ${error.message}`);
  }
}

function checked<File>(file: File, contradictionsIn: (file: File) => FieldError[]): File {
  const errors = contradictionsIn(file);
  if (errors.length > 0) throw new InvalidInput(errors);
  return file;
}
