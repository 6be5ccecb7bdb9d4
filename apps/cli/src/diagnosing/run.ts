import { diagnose, type Diagnosis } from '@redress/diagnosis';
import {
  chatModel,
  loadCase,
  modelSettings,
  runnerFor,
  traceOf,
  tryPrompt,
  type PromptTrial,
} from '@redress/history';
import { ConfigError, Settings, type StoredOptions } from '@redress/platform';
import { printableJson } from '@redress/terminal';
import { loadRunner, readProse, readRubric, readTrace } from './inputs';
import { textOf } from './report';

export interface DiagnoseOptions extends StoredOptions {
  rubric?: string;
  score?: number;
  model?: string;
  runner?: string;
  prompt?: string;
  export?: boolean;
  json?: boolean;
}

/** Returns what the command prints. */
export async function runDiagnose(
  target: string,
  options: DiagnoseOptions,
  env: NodeJS.ProcessEnv,
): Promise<string> {
  const { runner, prompt, score } = options;
  const isFile = /\.json$/i.test(target);
  if (isFile && (options.export || prompt !== undefined))
    throw new ConfigError('--export and --prompt need a case id, not a trace file.');
  if (!isFile && runner !== undefined)
    throw new ConfigError('--runner is for trace files. A case replays by itself.');
  if (options.export) return printableJson(traceOf(await loadCase(target, options)), 2);

  const rubric = readRubric(options.rubric);
  const settings = modelSettings(new Settings(env), options.model);
  const model = settings && chatModel(settings);
  const report = (diagnosis: Diagnosis, promptTrial?: PromptTrial): string =>
    options.json ? printableJson({ ...diagnosis, promptTrial }, 2) : textOf(diagnosis, promptTrial);
  if (isFile) {
    const subject = { trace: readTrace(target), rubric, score };
    return report(
      await diagnose(subject, {
        model,
        runner: runner === undefined ? undefined : await loadRunner(runner, model),
      }),
    );
  }

  if (prompt !== undefined && !settings)
    throw new ConfigError('--prompt needs a model: give --model or set REDRESS_MODEL.');
  const recorded = await loadCase(target, options);
  const trial =
    prompt !== undefined && settings ? await tryPrompt(recorded, readProse(prompt), settings) : undefined;
  return report(
    await diagnose(
      { trace: traceOf(recorded), rubric, score },
      { model, runner: runnerFor(recorded, model) },
    ),
    trial,
  );
}
