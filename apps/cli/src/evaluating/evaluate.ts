import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ConfigError, Settings } from '@redress/platform';
import type { Scenario } from './scenario';
import { ownScenarioFiles, readScenarios } from './scenario-files';
import { reportOf, resultOf, type Result } from './scores';
import { heading, linesOf, summaryOf } from './table';
import { runTrial, type Trial } from './trial';

const PLANNER_VARIABLE = /^(REDRESS_(MODEL|TURN_|REPLIES)|OPENAI_)/;

export interface EvalOptions {
  k: number;
  json?: boolean;
}

/** Only the planner comes from the environment, so an evaluation can reach no real gateway. */
function settingsFrom(env: NodeJS.ProcessEnv): Settings {
  const planner = Object.fromEntries(Object.entries(env).filter(([name]) => PLANNER_VARIABLE.test(name)));
  return new Settings({ ...planner, REDRESS_GATEWAY: 'sandbox', REDRESS_LOG_LEVEL: 'silent' });
}

export async function evaluate(files: string[], { k, json }: EvalOptions): Promise<void> {
  const scenarios = (files.length > 0 ? files : ownScenarioFiles()).flatMap(readScenarios);
  const settings = settingsFrom(process.env);
  const scratch = mkdtempSync(join(tmpdir(), 'redress-eval-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

  if (!json) console.log(heading());
  const results: Result[] = [];
  for (const scenario of scenarios) {
    const trials: Trial[] = [];
    while (trials.length < k) trials.push(await runOnce(scenario, settings, scratch));
    const result = resultOf(scenario, trials);
    results.push(result);
    if (!json) console.log(linesOf(result));
  }
  const report = reportOf(settings.optional('REDRESS_MODEL') ?? 'the playbook', k, results);
  console.log(json ? JSON.stringify(report, null, 2) : summaryOf(report));
  if (report.total.wrongfulPayments > 0) process.exitCode = 1;
}

async function runOnce(scenario: Scenario, settings: Settings, scratch: string): Promise<Trial> {
  const folder = mkdtempSync(join(scratch, 'run-'));
  try {
    return await runTrial(scenario, settings, folder);
  } catch (error) {
    if (!(error instanceof ConfigError)) throw error;
    throw new ConfigError(`Cannot run "${scenario.name}". ${error.message}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
