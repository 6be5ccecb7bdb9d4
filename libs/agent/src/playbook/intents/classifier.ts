// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the package ships no types
/// <reference path="./nlpjs-neural.d.ts" />
import { NeuralNetwork } from '@nlpjs/neural';
import { stemmer } from 'stemmer';
import { CLAIM_EXAMPLES } from './claim-examples';
import { INTENTS, examplesOf, type Intent } from './examples';
import { isKnown, isNegated, isNegation, spell } from './spelling';

const UNKNOWN = '_';
const MIN_SCORE = 0.3;
const TYPICAL_SHARE = 0.3;

/** These say little alone, so they count for less. */
const SLIGHT = new Set(
  `${UNKNOWN} 0 i me my you your the a an it is are was to of for on in with and this that have has do can please some all they there`.split(
    ' ',
  ),
);

/** Stems, marked where negated, and pairs of neighbours. */
function featuresOf(spelt: readonly string[]): Record<string, number> {
  const words = spelt.map((word) => (isKnown(word) ? word : UNKNOWN));
  const stems = words.map((word) => (isNegation(word) ? 'not' : stemmer(word)));
  const features: Record<string, number> = {};
  stems.forEach((stem, at) => {
    const slight = SLIGHT.has(words[at] ?? '');
    features[`${isNegated(words, at) && !slight ? '-' : '+'}${stem}`] = slight ? 0.3 : 1;
    features[`${words[at - 1] ?? '^'} ${words[at]}`] = 0.5;
  });
  return features;
}

interface Model {
  network: NeuralNetwork;
  /** For each telling word, the intent of every example that has it. */
  uses: Map<string, Intent[]>;
}

const tellingWords = (features: Record<string, number>): string[] =>
  Object.keys(features).filter((name) => features[name] === 1 && !name.endsWith('not'));

/** Nothing in training is random, so every process arrives at the same weights. */
function train(): Model {
  const corpus = INTENTS.flatMap((intent) =>
    examplesOf(intent).map((sentence, i, all) => ({
      intent,
      input: featuresOf(spell(sentence.replaceAll(UNKNOWN, 'xxx'))),
      output: { [intent]: 1 },
      place: i / all.length,
    })),
  );
  const network = new NeuralNetwork({ iterations: 15, learningRate: 1.2, momentum: 0.3 });
  // Intents take turns, or the last one taught would prevail.
  network.train(corpus.sort((a, b) => a.place - b.place));
  const uses = new Map<string, Intent[]>();
  for (const { intent, input } of corpus)
    for (const word of tellingWords(input)) uses.set(word, [...(uses.get(word) ?? []), intent]);
  return { network, uses };
}

let model: Model | undefined;

/** What the words may mean, the likeliest first, down to the point where "other" is likelier. */
export function classify(words: readonly string[]): Intent[] {
  const { network, uses } = (model ??= train());
  const features = featuresOf(words);
  const scores = network.run(features);
  const scoreOf = (intent: Intent): number => scores[intent] ?? 0;
  const floor = Math.max(MIN_SCORE, scoreOf('other'));
  // An intent with many examples scores on filler such as "it could be", so a claim needs a word typical of it.
  const hasTypicalWord = (intent: Intent): boolean =>
    tellingWords(features).some((word) => {
      const all = uses.get(word) ?? [];
      return all.filter((each) => each === intent).length > all.length * TYPICAL_SHARE;
    });
  return INTENTS.filter(
    (intent) => scoreOf(intent) > floor && (!(intent in CLAIM_EXAMPLES) || hasTypicalWord(intent)),
  ).sort((a, b) => scoreOf(b) - scoreOf(a));
}
