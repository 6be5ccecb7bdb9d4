import { Matrix, MatrixRowSelectionView } from 'ml-matrix';

export type Features = Record<string, number>;

export interface Example {
  features: Features;
  /** The score that each class should get. */
  scores: number[];
}

const PASSES = 10;
const LEARNING_RATE = 0.12;

/** Least squares by gradient descent. Nothing is random, so every process arrives at the same weights. */
export function fit(examples: readonly Example[], classes: number): (features: Features) => number[] {
  const names = new Set(examples.flatMap(({ features }) => Object.keys(features)));
  const rowOf = new Map([...names].map((name, row) => [name, row]));
  const allWeights = Matrix.zeros(names.size, classes);

  /** A sentence has few of the features, so it reads and moves only their rows. */
  function select(features: Features): Selection {
    const seen = Object.entries(features).filter(([name]) => rowOf.has(name));
    const rows = seen.flatMap(([name]) => rowOf.get(name) ?? []);
    return {
      values: Matrix.rowVector(seen.map(([, value]) => value)),
      weights: new MatrixRowSelectionView(allWeights, rows),
    };
  }

  const lessons = examples.map(({ features, scores }) => {
    const selection = select(features);
    return { selection, scores, steps: selection.values.transpose().mul(LEARNING_RATE) };
  });
  for (let pass = 0; pass < PASSES; pass++) {
    for (const { selection, scores, steps } of lessons) {
      const errors = scoresOf(selection).map((score, i) => (scores[i] ?? 0) - score);
      selection.weights.add(steps.mmul(Matrix.rowVector(errors)));
    }
  }
  return (features) => scoresOf(select(features));
}

interface Selection {
  values: Matrix;
  weights: MatrixRowSelectionView;
}

/** Cut off at zero, so that ruling a class out firmly is no error. */
const scoresOf = ({ values, weights }: Selection): number[] =>
  values
    .mmul(weights)
    .to1DArray()
    .map((score) => Math.max(0, score));
