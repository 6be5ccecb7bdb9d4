import { featuresOf, softmax } from '@redress/agent';
import { sum } from '@redress/contracts';
import { digestOf, type Example } from './examples';

const PASSES = 25;
const LEARNING_RATE = 0.15;
const DECAY = 0.002;

/** Logistic regression by gradient descent. Answers each label's weights by feature. */
export function fit(examples: readonly Example[]): Map<string, Map<string, number>> {
  const model = new Map(examples.map(({ label }) => [label, new Map<string, number>()]));
  const shuffled = examples
    .toSorted((a, b) => digestOf(a).compare(digestOf(b)))
    .map(({ text, label }) => ({ label, features: featuresOf(text) }));
  // A pair of words that was seen once would only memorise its sentence.
  const seen = new Map<string, number>();
  for (const feature of shuffled.flatMap(({ features }) => features))
    seen.set(feature, (seen.get(feature) ?? 0) + 1);
  const lessons = shuffled.map(({ label, features }) => ({
    label,
    features: features.filter((feature) => !feature.includes('_') || (seen.get(feature) ?? 0) > 1),
  }));

  for (let pass = 0; pass < PASSES; pass++) {
    for (const { label, features } of lessons) {
      const shares = softmax(
        [...model.values()].map((weights) => sum(features.map((feature) => weights.get(feature) ?? 0))),
      );
      [...model].forEach(([each, weights], at) => {
        const error = Number(each === label) - (shares[at] ?? 0);
        for (const feature of features)
          weights.set(
            feature,
            (weights.get(feature) ?? 0) * (1 - LEARNING_RATE * DECAY) + LEARNING_RATE * error,
          );
      });
    }
  }
  return model;
}
