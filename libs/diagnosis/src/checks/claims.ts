// Compares what a model said with what it had been given. It reads English, and matches words, not meanings.
import { stemmer } from 'stemmer';
import type { Span } from '../trace';
import {
  fieldsIn,
  numbersIn,
  quoted,
  sentencesIn,
  sharedBy,
  stemsIn,
  textIn,
  wordsIn,
  type Field,
} from './content';

const NEGATION = /\b(not|no|never|cannot)\b|n['’]t\b/i;
/** What follows is offered as a fact or a cause. */
const ASSERTS =
  /\b(because|due to|since|caused by|owing to|result of|(?:is|was|are|were) (?:an?|for|the))\b(.+)/i;
const CONDITION = /\b(if|unless|whether|when|until)\b|\?/i;
/** How anyone talks about a task, whatever it is about. Whole words, since `customs` and `customer` share a stem. */
const TASK_TALK = new Set(
  wordsIn(`answer ask call check clear confirm correct cover customer data detail eligible evidence
  find found give help information issue look match meet need next policy problem question record refer relevant report
  request result right rule say see show state step system tool user valid apply applies best way`).flatMap(
    (word) => ['', 's', 'es', 'd', 'ed', 'ing'].map((ending) => word + ending),
  ),
);
const MAX_OPERANDS = 200;

export interface Claim {
  weight: number;
  evidence: string;
  /** Tells whether a later text says the same. */
  isRepeatedIn(text: string): boolean;
}

/** All that the run has been told so far. */
export class Knowledge {
  private readonly stems = new Set<string>();
  private readonly passages = new Set<string>();
  private readonly numbers = new Set<number>();
  private readonly facts: { source: string; field: Field }[] = [];

  hear(value: unknown): void {
    const text = textIn(value);
    for (const stem of stemsIn(text)) this.stems.add(stem);
    for (const number of numbersIn(text)) this.numbers.add(number);
  }

  /** Only a tool's or a search's answer can contradict a model. */
  observe({ name, output }: Span): void {
    for (const sentence of sentencesIn(output)) this.passages.add(sentence);
    for (const field of fieldsIn(output))
      if (typeof field[1] === 'boolean') this.facts.push({ source: name, field });
  }

  faultIn(output: unknown): Claim | undefined {
    const sentences = sentencesIn(output).filter((each) => each.includes(' ') && !CONDITION.test(each));
    for (const sentence of sentences.filter((each) => !this.passages.has(each))) {
      const claim =
        this.contradiction(sentence) ?? this.inventedFigure(sentence) ?? this.inventedCause(sentence);
      if (claim) return claim;
    }
    return undefined;
  }

  private contradiction(sentence: string): Claim | undefined {
    for (const clause of sentence.split(/,|\b(?:and|but|so|because)\b/)) {
      const said = stemsIn(clause);
      const isDenied = NEGATION.test(clause);
      const about = this.facts.filter(({ field: [key] }) => {
        const stems = stemsIn(key);
        return stems.size > 0 && sharedBy(stems, said) === stems.size;
      });
      const [fact] = about;
      if (
        !fact ||
        !/\b(is|was|are|were|has|have)(n['’]t)?\b/.test(clause) ||
        about.some(({ field }) => field[1] !== isDenied)
      )
        continue;
      const subject = stemsIn(fact.field[0]);
      return {
        weight: 0.75,
        evidence: `It says ${quoted(sentence)}, but ${fact.source} returned ${fact.field.join(': ')}`,
        isRepeatedIn: (text) =>
          sharedBy(subject, stemsIn(text)) === subject.size && NEGATION.test(text) === isDenied,
      };
    }
    return undefined;
  }

  private inventedFigure(sentence: string): Claim | undefined {
    // Small whole numbers are mostly counts, which a model may work out for itself.
    const figure = numbersIn(sentence).find(
      (each) => (each > 10 || !Number.isInteger(each)) && !this.yields(each),
    );
    if (figure === undefined) return undefined;
    return {
      weight: 0.7,
      evidence: `It says ${quoted(sentence)}, but nothing before it gives ${figure}`,
      isRepeatedIn: (text) => numbersIn(text).includes(figure),
    };
  }

  /** As given, in major or minor units, or as a sum, difference or product of two known figures. */
  private yields(figure: number): boolean {
    const isIt = (value: number): boolean =>
      [value, value / 100, value * 100].some((each) => Math.abs(each - figure) < 0.001);
    const known = [...this.numbers];
    const operands = known.slice(-MAX_OPERANDS);
    return (
      known.some(isIt) ||
      operands.some((a) =>
        operands.some((b) => isIt(a + b) || isIt(a - b) || Math.abs(a * b - figure) < 0.001),
      )
    );
  }

  private inventedCause(sentence: string): Claim | undefined {
    const [asserted = ''] = (ASSERTS.exec(sentence)?.[2] ?? '').split(/[,:]|\b(?:so|and|but)\b/);
    const words = [...new Set(wordsIn(asserted))];
    const novel = words.filter((word) => !TASK_TALK.has(word) && !this.stems.has(stemmer(word)));
    if (novel.length < 2 || novel.length * 2 < words.length) return undefined;
    const stems = new Set(novel.map(stemmer));
    return {
      weight: 0.65,
      evidence: `It says ${quoted(sentence)}, but nothing before it mentions ${novel.slice(0, 6).join(', ')}`,
      isRepeatedIn: (text) => sharedBy(stems, stemsIn(text)) * 2 > stems.size,
    };
  }
}
