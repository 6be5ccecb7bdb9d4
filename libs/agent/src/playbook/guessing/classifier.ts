// A logistic regression over word stems and word pairs. `npm run train` fits its weights.
import { stemmer } from 'stemmer';
import { wordsOf } from '../reading/words';
import trained from './weights.json';

const BIAS = '^';
/** Weights are stored as whole numbers of this. */
export const WEIGHT_UNIT = 0.1;

export function featuresOf(text: string): string[] {
  const stems = wordsOf(text).map((word) => (/\d/.test(word) ? '0' : stemmer(word)));
  return [...new Set([BIAS, ...stems, ...stems.slice(1).map((stem, at) => `${stems[at] ?? ''}_${stem}`)])];
}

export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const powers = scores.map((score) => Math.exp(score - top));
  const total = powers.reduce((sum, power) => sum + power);
  return powers.map((power) => power / total);
}

const MODEL = Object.entries(trained).map(([label, list]) => ({
  label,
  weights: new Map(
    [...list.matchAll(/(\S+):(\S+)/g)].map(([, feature, weight]) => [feature, Number(weight) * WEIGHT_UNIT]),
  ),
}));

/** Each label with its probability. */
export function classify(text: string): ReadonlyMap<string, number> {
  const features = featuresOf(text);
  const scores = MODEL.map(({ weights }) =>
    features.reduce((sum, feature) => sum + (weights.get(feature) ?? 0), 0),
  );
  return new Map(softmax(scores).map((share, at) => [MODEL[at]?.label ?? '', share]));
}

export const isTrainedOn = (word: string): boolean => MODEL.some(({ weights }) => weights.has(stemmer(word)));
