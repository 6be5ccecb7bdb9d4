// `npm run train` fits the playbook's classifier, and writes its weights. Nothing is random, so a rerun gives the same.
import { writeFileSync } from 'node:fs';
import { WEIGHT_UNIT } from '@redress/agent';
import { publicExamples, writtenExamples } from './examples';
import { fit } from './fit';

const FILE = 'libs/agent/src/playbook/guessing/weights.json';
/** Smaller weights change next to no guess, and would make the file five times as long. */
const LEAST_UNITS = 4;

const data = process.env.REDRESS_TEST_DATA;
if (!data) {
  console.error('Set REDRESS_TEST_DATA to a folder with utterances/banking77.jsonl and clinc150.jsonl.');
  process.exit(1);
}

const examples = [...writtenExamples(), ...publicExamples(data)];
const lines = [...fit(examples)].map(([label, weights]): [string, string] => {
  const rounded = [...weights].map(([feature, weight]) => ({
    feature,
    units: Math.round(weight / WEIGHT_UNIT),
  }));
  const kept = rounded.filter(({ units }) => Math.abs(units) >= LEAST_UNITS);
  return [label, kept.map(({ feature, units }) => `${feature}:${units}`).join(' ')];
});
writeFileSync(FILE, `${JSON.stringify(Object.fromEntries(lines), null, 2)}\n`);
console.log(`Trained on ${examples.length} sentences, and wrote ${FILE}.`);
