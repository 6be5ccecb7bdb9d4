import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Id, Text, parse } from '@redress/contracts';
import { isObject } from 'class-validator';
import { parse as parseYaml } from 'yaml';

export class Example {
  @Text() text!: string;
  @Id() label!: string;
}

/**
 * The sets whose licence allows training, and that people wrote. Each is `utterances/NAME.jsonl`, with a `text` and a
 * `label` on each line. Banking77 is from PolyAI-LDN/task-specific-datasets (Casanueva et al. 2020, CC BY 4.0), and
 * CLINC150 from clinc/oos-eval (Larson et al. 2019, CC BY 3.0).
 */
const PUBLIC_SETS = ['banking77', 'clinc150'];

/** The public sets' labels, as the classifier's. A bare request for a refund and an answer such as "yes" have no subject. */
const PUBLIC_LABELS = new Map([
  ['transaction_charged_twice', 'DUPLICATE_CHARGE'],
  ['Refund_not_showing_up', 'refund_status'],
  ['order_status', 'order_status'],
  ['passcode_forgotten', 'account'],
  ['oos', 'other'],
  ['maybe', 'other'],
]);

export const digestOf = ({ text }: Example): Buffer => createHash('sha256').update(text).digest();

export function writtenExamples(): Example[] {
  const byLabel: unknown = parseYaml(readFileSync('tools/training/examples.yaml', 'utf8'));
  return Object.entries(isObject(byLabel) ? byLabel : {}).flatMap(([label, texts]: [string, unknown]) =>
    (Array.isArray(texts) ? texts : [texts]).map((text: unknown) => parse(Example, { text, label })),
  );
}

/** The half whose digest begins with an even byte. The other half is kept for measuring. */
export function publicExamples(folder: string): Example[] {
  return PUBLIC_SETS.flatMap((name) =>
    readFileSync(join(folder, 'utterances', `${name}.jsonl`), 'utf8')
      .trim()
      .split('\n'),
  )
    .map((row) => parse(Example, JSON.parse(row)))
    .flatMap(({ text, label: theirs }) => {
      const label = PUBLIC_LABELS.get(theirs);
      return label === undefined ? [] : { text, label };
    })
    .filter((example) => digestOf(example).readUInt8() % 2 === 0);
}
