import type { Culprit, Diagnosis } from '@redress/diagnosis';
import type { Attempt, PromptTrial } from '@redress/history';
import { printable } from '@redress/terminal';

const culpritLines = (role: string, { name, spanId, confidence, evidence }: Culprit): string[] => [
  '',
  `${role}: ${name} (${spanId}), confidence ${confidence.toFixed(2)}`,
  ...evidence.map(({ method, text }) => `  ${method.padEnd(14)} ${text}`),
];

function noCulpritLine({ methods }: Diagnosis): string {
  const lacksModel = methods.some(({ method, status }) => method === 'critic' && status === 'skipped');
  const advice = ' A model is needed to judge the run against the rubric: give --model or set REDRESS_MODEL.';
  return `The methods that ran found no root cause.${lacksModel ? advice : ''}`;
}

function readingLines({ worthReading }: Diagnosis): string[] {
  if (worthReading.length === 0) return [];
  return [
    '',
    'Steps worth reading',
    ...worthReading.map(({ name, spanId, reason }) => `  ${name} (${spanId}): ${reason}`),
  ];
}

const signed = (change: number): string => `${change > 0 ? '+' : ''}${change.toFixed(2)}`;

function ablationLines({ ablation }: Diagnosis): string[] {
  if (!ablation) return [];
  return [
    '',
    `Change from a score of ${ablation.baseline.toFixed(2)} when a span's output is replaced`,
    ...ablation.changes.map(({ spanId, change }) => `  ${signed(change).padStart(5)}  ${spanId}`),
    ...ablation.untried.map(({ spanId, cause }) => `  not tried: ${spanId}: ${cause}`),
  ];
}

const attemptLines = (label: string, { conclusion, score, tools, fault }: Attempt): string[] => [
  `    ${label.padEnd(7)} ${conclusion}. Score ${score.toFixed(2)}. The model called ${tools.join(', ') || 'no tool'}.`,
  ...(fault ? [`            ${fault}`] : []),
];

const trialLines = ({ promptId, turns }: PromptTrial): string[] => [
  '',
  `With the revised prompt (${promptId})`,
  ...turns.flatMap(({ turn, before, after, failed = '' }) => [
    `  Turn ${turn}`,
    ...attemptLines('before', before),
    ...(after ? attemptLines('after', after) : [`    after   The rerun failed: ${failed}`]),
  ]),
];

export function textOf(diagnosis: Diagnosis, trial?: PromptTrial): string {
  const { rootCause, primary, contributing, methods, score } = diagnosis;
  return [
    rootCause ? `Root cause: ${rootCause}` : noCulpritLine(diagnosis),
    ...(primary
      ? [`Fix: ${primary.fix.kind}${primary.fix.promptId ? ` (${primary.fix.promptId})` : ''}`]
      : []),
    ...(score === undefined ? [] : [`Score given: ${score}`]),
    ...(primary ? culpritLines('Primary', primary) : []),
    ...contributing.flatMap((culprit) => culpritLines(primary ? 'Contributing' : 'Weak suspect', culprit)),
    ...readingLines(diagnosis),
    ...ablationLines(diagnosis),
    '',
    'Methods',
    ...methods.map(
      ({ method, status, cause }) => `  ${method.padEnd(14)} ${status}${cause ? `: ${cause}` : ''}`,
    ),
    ...(trial ? trialLines(trial) : []),
  ]
    .map(printable)
    .join('\n');
}
