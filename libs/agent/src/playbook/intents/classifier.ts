import { stemmer } from 'stemmer';
import { CLAIM_EXAMPLES } from './claim-examples';
import { INTENTS, examplesOf, type Intent } from './examples';
import { fit, type Features } from './linear-model';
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
function featuresOf(spelt: readonly string[]): Features {
  const words = spelt.map((word) => (isKnown(word) ? word : UNKNOWN));
  const stems = words.map((word) => (isNegation(word) ? 'not' : stemmer(word)));
  const features: Features = {};
  stems.forEach((stem, at) => {
    const slight = SLIGHT.has(words[at] ?? '');
    features[`${isNegated(words, at) && !slight ? '-' : '+'}${stem}`] = slight ? 0.3 : 1;
    features[`${words[at - 1] ?? '^'} ${words[at]}`] = 0.5;
  });
  return features;
}

interface Model {
  /** In the order of INTENTS. */
  score: (features: Features) => number[];
  /** For each telling word, the intent of every example that has it. */
  uses: Map<string, Intent[]>;
}

const tellingWords = (features: Features): string[] =>
  Object.keys(features).filter((name) => features[name] === 1 && !name.endsWith('not'));

function train(): Model {
  const corpus = INTENTS.flatMap((intent) =>
    examplesOf(intent).map((sentence, i, all) => ({
      intent,
      features: featuresOf(spell(sentence.replaceAll(UNKNOWN, 'xxx'))),
      scores: INTENTS.map((each) => Number(each === intent)),
      place: i / all.length,
    })),
  );
  // Intents take turns, or the last one taught would prevail.
  corpus.sort((a, b) => a.place - b.place);
  const uses = new Map<string, Intent[]>();
  for (const { intent, features } of corpus)
    for (const word of tellingWords(features)) uses.set(word, [...(uses.get(word) ?? []), intent]);
  return { score: fit(corpus, INTENTS.length), uses };
}

let model: Model | undefined;

/** What the words may mean, the likeliest first, down to the point where "other" is likelier. */
export function classify(words: readonly string[]): Intent[] {
  const { score, uses } = (model ??= train());
  const features = featuresOf(words);
  const scores = score(features);
  const scoreOf = (intent: Intent): number => scores[INTENTS.indexOf(intent)] ?? 0;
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
