import {
  ModelClient,
  OpenAiChat,
  modelConfigIn,
  probeModel,
  type ModelFailure,
  type Probe,
} from '@redress/agent';
import { SECOND, sum } from '@redress/contracts';
import { systemClock } from '@redress/event-store';
import type { Settings } from '@redress/platform';
import { failed, ok, warning, type Finding } from './finding';

const EXPECTED = ['check_refund_policy', 'propose_refund'];

export async function checkModel(settings: Settings): Promise<Finding[]> {
  const config = modelConfigIn(settings);
  if (!config) return [ok('None is set, so the playbook plans every turn.')];
  const chat = new OpenAiChat(config);
  const probe = await probeModel(new ModelClient(config, chat), systemClock.now());
  const fault = faultIn(probe, Object.keys(config.options));
  if (fault) return [fault];

  const tools = probe.plans.map(({ calls }) => calls.map(({ tool }) => tool));
  const latencies = probe.plans.map(({ usage }) => usage?.latencyMs ?? 0);
  const called = tools.map((names) => names.join(' and ')).join(', then ');
  const api = chat.api === 'chat' ? 'chat completions' : 'the Responses API';
  const summary = `${config.model} called ${called}, through ${api}, in ${(sum(latencies) / SECOND).toFixed(1)} s.`;
  const findings = [
    EXPECTED.every((tool, step) => tools[step]?.includes(tool))
      ? ok(summary)
      : warning(
          summary,
          `A plain refund takes ${EXPECTED.join(', then ')}. Measure this model with \`redress eval\`.`,
        ),
  ];
  if (chat.api === 'responses' && config.api === undefined)
    findings.push(
      warning('The provider refused chat completions first.', 'Set REDRESS_MODEL_API=responses.'),
    );
  if (Math.max(...latencies) > config.timeoutMs / 2)
    findings.push(
      warning(
        'A call took over half of its time limit.',
        'Raise REDRESS_MODEL_TIMEOUT_MS and REDRESS_TURN_MS.',
      ),
    );
  return findings;
}

function faultIn({ plans, failure }: Probe, options: readonly string[]): Finding | undefined {
  if (failure)
    return failed(`Step ${plans.length + 1} of 2 failed (${failure.describe()})`, adviceOn(failure, options));
  const last = plans.at(-1);
  if (last?.isCutShort)
    return failed(
      `Step ${plans.length} of 2 was cut short.`,
      "Raise the token limit in REDRESS_MODEL_OPTIONS, which counts reasoning too, or the server's context size.",
    );
  if (last?.calls.length !== 0) return undefined;
  return failed(
    `Step ${plans.length} of 2 called no tool.`,
    'Choose a model that calls tools, or add {"tool_choice":"required"} to REDRESS_MODEL_OPTIONS.',
  );
}

const KEY_ADVICE = 'Set OPENAI_API_KEY to a key of this provider that may use this model.';
const ADVICE: [cause: RegExp, advice: string][] = [
  [/_40[13]$/, KEY_ADVICE],
  [/_402$/, "Add credit to the provider's account."],
  [
    /_404$/,
    'Check the name in REDRESS_MODEL, REDRESS_MODEL_API, and OPENAI_BASE_URL, which usually ends in /v1.',
  ],
  [/_429$/, "Raise the account's quota or rate limit."],
  [
    /_5\d\d$/,
    'Try again later. A server of your own may need tool calls turned on, as with --jinja for llama.cpp.',
  ],
  [/unreachable|malformed/, 'Check OPENAI_BASE_URL, which usually ends in /v1.'],
  [/timed_out|out_of_time/, 'Raise REDRESS_MODEL_TIMEOUT_MS and REDRESS_TURN_MS, or choose a faster model.'],
  [/out_of_/, 'Raise REDRESS_TURN_STEPS and REDRESS_TURN_TOKENS.'],
];

function adviceOn(
  { cause, details: { providerError, message = '' } }: ModelFailure,
  options: readonly string[],
): string {
  if (message.includes('v1/responses'))
    return 'Set REDRESS_MODEL_API=responses. Where the server lacks that API, add {"reasoning_effort":"none"} to REDRESS_MODEL_OPTIONS.';
  // Gemini refuses a key with status 400.
  if (/\bAPI key\b/i.test(message)) return KEY_ADVICE;
  const general = ADVICE.find(([causes]) => causes.test(cause))?.[1];
  if (general) return general;
  const option = options.find((name) => name === providerError?.param || message.includes(name));
  if (option === 'max_tokens')
    return 'In REDRESS_MODEL_OPTIONS, try max_completion_tokens in place of max_tokens.';
  if (option) return `Take ${option} out of REDRESS_MODEL_OPTIONS, or give it a value that this model takes.`;
  return /strict|schema/i.test(message)
    ? 'Try the other value of REDRESS_MODEL_STRICT_TOOLS.'
    : 'Check REDRESS_MODEL and REDRESS_MODEL_OPTIONS against that message, or choose another model.';
}
