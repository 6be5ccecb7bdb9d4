import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ConfigError, Settings } from '@redress/platform';
import { printableJson } from '@redress/terminal';
import { ConversationFile } from './conversations/conversation';
import { playInbox } from './conversations/inbox';
import { inboxReportOf, type Judged } from './conversations/report';
import { inboxSummaryOf } from './conversations/summary';
import { ownScenarioFiles, readEvalFile } from './files';
import { ScenarioFile } from './scenario';
import { reportOf, resultOf, type Result } from './scores';
import { running, withShop, type ShopSetup } from './shop';
import { heading, linesOf, summaryOf } from './table';
import { runTrial, type Trial } from './trial';

const PLANNER_VARIABLE = /^(REDRESS_(MODEL|TURN_|REPLIES)|OPENAI_)/;

export interface EvalOptions {
  k: number;
  json?: boolean;
  transcripts?: boolean;
}

/** Only the planner comes from the environment, so an evaluation can reach no real gateway. */
function settingsFrom(env: NodeJS.ProcessEnv): Settings {
  const planner = Object.fromEntries(Object.entries(env).filter(([name]) => PLANNER_VARIABLE.test(name)));
  return new Settings({ ...planner, REDRESS_GATEWAY: 'sandbox', REDRESS_LOG_LEVEL: 'silent' });
}

const plannerOf = ({ settings }: ShopSetup): string => settings.optional('REDRESS_MODEL') ?? 'the playbook';

export async function evaluate(paths: string[], options: EvalOptions): Promise<void> {
  const files = (paths.length > 0 ? paths : ownScenarioFiles()).map(readEvalFile);
  const ofScenarios = files.filter((file) => file instanceof ScenarioFile);
  const ofConversations = files.filter((file) => file instanceof ConversationFile);
  if (ofScenarios.length > 0 && ofConversations.length > 0)
    throw new ConfigError('Scenarios and conversations have different reports. Run them separately.');
  const settings = settingsFrom(process.env);
  const scratch = mkdtempSync(join(tmpdir(), 'redress-eval-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

  if (ofConversations.length > 0)
    await evaluateConversations(ofConversations, { settings, scratch }, options);
  else await evaluateScenarios(ofScenarios, { settings, scratch }, options);
}

async function evaluateScenarios(
  files: ScenarioFile[],
  setup: ShopSetup,
  { k, json }: EvalOptions,
): Promise<void> {
  if (!json) console.log(heading());
  const results: Result[] = [];
  for (const { scenarios, returnAddress, products } of files) {
    for (const scenario of scenarios) {
      const run = (): Promise<Trial> =>
        withShop({ ...setup, returnAddress, products }, (shop) => runTrial(scenario, shop));
      const trials: Trial[] = [];
      while (trials.length < k) trials.push(await running(scenario.name, run));
      const result = resultOf(scenario, trials);
      results.push(result);
      if (!json) console.log(linesOf(result));
    }
  }
  const report = reportOf(plannerOf(setup), k, results);
  console.log(json ? JSON.stringify(report, null, 2) : summaryOf(report));
  if (report.total.wrongfulPayments > 0) process.exitCode = 1;
}

async function evaluateConversations(
  files: ConversationFile[],
  setup: ShopSetup,
  { k, json, transcripts = false }: EvalOptions,
): Promise<void> {
  const judged: Judged[] = [];
  for (const { conversations, returnAddress, products } of files)
    for (let run = 0; run < k; run++)
      judged.push(...(await playInbox(conversations, { ...setup, returnAddress, products })));
  const report = inboxReportOf(plannerOf(setup), k, judged);
  console.log(json ? printableJson(report, 2) : inboxSummaryOf(report, { transcripts }));
  if (report.total.wronglyPaid > 0) process.exitCode = 1;
}
