declare module '@nlpjs/neural' {
  type Weights = Record<string, number>;

  export class NeuralNetwork {
    constructor(settings: { iterations: number; learningRate: number; momentum: number });
    train(corpus: { input: Weights; output: Weights }[]): void;
    /** A score for each label, near 1 for a good match. */
    run(input: Weights): Weights;
  }
}
