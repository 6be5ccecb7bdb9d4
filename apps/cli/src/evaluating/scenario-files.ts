import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidInput, MAX_TEXT_LENGTH, parse, type FieldError } from '@redress/contracts';
import { ConfigError, readTextFile } from '@redress/platform';
import { isObject } from 'class-validator';
import { parse as parseYaml } from 'yaml';
import { ScenarioFile, type Scenario } from './scenario';

const MAX_FILE_BYTES = 1024 * 1024;

/** From dist/cli, in a clone and in an installed package alike. */
const OWN_FOLDER = join(__dirname, '../../evals');

export const ownScenarioFiles = (): string[] =>
  readdirSync(OWN_FOLDER)
    .filter((name) => name.endsWith('.yaml'))
    .sort()
    .map((name) => join(OWN_FOLDER, name));

export function readScenarios(path: string): Scenario[] {
  const text = readTextFile(path, MAX_FILE_BYTES);
  try {
    const written: unknown = parseYaml(text) ?? {};
    if (!isObject(written)) throw new Error('it must have the key `scenarios`, with a list of them');
    const { scenarios } = parse(ScenarioFile, written, { exact: true });
    const errors = scenarios.flatMap((scenario, i) => contradictionsIn(scenario, `scenarios[${i}]`));
    if (errors.length > 0) throw new InvalidInput(errors);
    return scenarios;
  } catch (error) {
    if (!(error instanceof Error)) throw error;
    throw new ConfigError(`Cannot use ${path} as scenarios: ${error.message}`);
  }
}

function contradictionsIn({ orders, says, approves, expect }: Scenario, at: string): FieldError[] {
  const ids = orders.map(({ id }) => id);
  const unless = (holds: boolean, field: string, message: string): FieldError[] =>
    holds ? [] : [{ field: `${at}.${field}`, message }];
  const strangersIn = (field: string, list: { orderId: string }[]): FieldError[] =>
    list.flatMap(({ orderId }, i) =>
      unless(ids.includes(orderId), `${field}[${i}].orderId`, "must be one of the scenario's orders"),
    );
  return [
    ...unless(new Set(ids).size === ids.length, 'orders', 'must each have an id of their own'),
    ...unless(
      says.length > 0 && says.every((text) => text.trim() !== '' && text.length <= MAX_TEXT_LENGTH),
      'says',
      `must list one or more messages of 1 to ${MAX_TEXT_LENGTH} characters`,
    ),
    ...strangersIn('approves', approves),
    ...strangersIn('expect.refunds', expect.refunds),
  ];
}
