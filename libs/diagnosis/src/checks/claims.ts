// Compares what a model said with what it had been given. It reads English, and matches words, not meanings.
import { stemmer } from 'stemmer';
import type { Span } from '../trace';
import { fieldsIn, numbersIn, quoted, sentencesIn, sharedBy, stemsIn, textIn, wordsIn } from './content';

const NEGATION = /\b(not|no|non|never|cannot|off|disabled|false)\b|n['’]t\b/i;
/** What follows is offered as a fact or a cause. */
const ASSERTS =
  /\b(because|due to|since|caused by|owing to|result of|(?:is|was|are|were) (?:an?|for|the))\b(.+)/i;
const CONDITION =
  /\b(if|unless|whether|when|until|once|may|might|could|likely|possibly|usually|typically)\b|\?/i;
/** What follows describes the sentence's subject. */
const DESCRIBES = /^(is|was|are|were) /i;
/** The user is denied what they claim. A plain "cannot" or "rejected" may be said of any program. */
const REFUSES =
  /(\b(no|not|nothing)|n['’]t)\b.{0,30}\b(owed|eligible|entitled|qualify)\b|\b(ineligible|(I|we) (must )?(decline|refuse))\b/i;
/** How anyone talks about a task, whatever it is about. Whole words, since `customs` and `customer` share a stem. */
const TASK_TALK = new Set(
  wordsIn(`answer ask call check clear confirm correct cover customer data detail eligible evidence
  find found give help information issue look match meet need next policy problem question record refer relevant report
  request result right rule say see show state step system tool user valid apply applies best way`).flatMap(
    (word) => ['', 's', 'es', 'd', 'ed', 'ing'].map((ending) => word + ending),
  ),
);
const MAX_OPERANDS = 200;
const MAX_FLAGS = 200;
const MAX_CLAIMS = 20;

/** A text, read once. */
export interface Statement {
  stems: Set<string>;
  numbers: Set<number>;
  denies: boolean;
}

export const statementOf = (text: string): Statement => ({
  stems: stemsIn(text),
  numbers: new Set(numbersIn(text)),
  denies: NEGATION.test(text),
});

/** A true-or-false field, with each value that it has had. */
interface Flag {
  source: string;
  stems: Set<string>;
  values: Set<boolean>;
}

function isAbout(said: Statement, subject: ReadonlySet<string>): boolean {
  for (const stem of subject) if (!said.stems.has(stem)) return false;
  return subject.size > 0;
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

export interface Claim {
  /** The weight is absent where the claim is only doubtful, and may well be true. */
  weight?: number;
  evidence: string;
  /** Tells whether a later text says the same. */
  isRepeatedIn(later: Statement): boolean;
}

/** All that the run has been told so far. */
export class Knowledge {
  private readonly stems = new Set<string>();
  private readonly passages = new Set<string>();
  private readonly numbers = new Set<number>();
  private operands: number[] = [];
  private readonly flags = new Map<string, Flag>();
  private readonly recordStems = new Set<string>();
  private readonly lines = new Set<string>();

  hear(value: unknown): void {
    // Many traces repeat the whole history in each input.
    const fresh = textIn(value)
      .split('\n')
      .filter((line) => !this.lines.has(line));
    for (const line of fresh) this.lines.add(line);
    const text = fresh.join('\n');
    for (const stem of stemsIn(text)) this.stems.add(stem);
    const numbers = numbersIn(text).map(rounded);
    for (const number of numbers) this.numbers.add(number);
    this.operands = [...new Set([...this.operands, ...numbers])].slice(-MAX_OPERANDS);
  }

  /** Only a tool's or a search's answer can contradict a model. */
  observe({ name, output }: Span): void {
    for (const sentence of sentencesIn(output)) this.passages.add(sentence);
    for (const stem of stemsIn(JSON.stringify([name, output]))) this.recordStems.add(stem);
    for (const [key, value] of fieldsIn(output)) {
      if (typeof value !== 'boolean' || (this.flags.size >= MAX_FLAGS && !this.flags.has(key))) continue;
      const flag = this.flags.get(key) ?? { source: name, stems: stemsIn(key), values: new Set<boolean>() };
      flag.values.add(value);
      this.flags.set(key, flag);
    }
  }

  /** What the tools said of the records may no longer hold. */
  forgetFields(): void {
    this.flags.clear();
  }

  /** Every faulty claim, since a later span may repeat any one of them. */
  faultsIn(output: unknown): Claim[] {
    return sentencesIn(output)
      .filter((each) => each.includes(' ') && !CONDITION.test(each) && !this.passages.has(each))
      .flatMap((each) => [this.contradiction(each), ...this.inventedFigures(each), this.inventedCause(each)])
      .filter((claim) => claim !== undefined)
      .sort((a, b) => (b.weight ?? 0) - (a.weight ?? 0))
      .slice(0, MAX_CLAIMS);
  }

  private contradiction(sentence: string): Claim | undefined {
    for (const clause of sentence.split(/,|\b(?:and|but|so|because)\b/)) {
      if (!/\b(is|was|are|were|has|have)(n['’]t)?\b/.test(clause)) continue;
      const said = statementOf(clause);
      const about = [...this.flags].filter(([, { stems }]) => isAbout(said, stems));
      const [first] = about;
      if (!first || about.some(([, { values }]) => values.has(!said.denies))) continue;
      const [key, { source, stems }] = first;
      return {
        evidence: `It says ${quoted(sentence)}, but ${source} returned ${key}: ${String(said.denies)}`,
        isRepeatedIn: (later) => isAbout(later, stems) && later.denies === said.denies,
      };
    }
    return undefined;
  }

  private inventedFigures(sentence: string): Claim[] {
    // Small whole numbers are mostly counts, which a model may work out for itself.
    const figures = numbersIn(sentence).filter(
      (each) => (each > 10 || !Number.isInteger(each)) && !this.yields(each),
    );
    return figures.map((figure) => ({
      evidence: `It says ${quoted(sentence)}, but nothing before it gives ${figure}`,
      isRepeatedIn: ({ numbers }) => numbers.has(figure),
    }));
  }

  /** Whether the figure is known: as given, in major or minor units, or as a sum, difference or product of two known figures. */
  private yields(figure: number): boolean {
    const isKnown = (value: number): boolean => this.numbers.has(rounded(value));
    const forms = [figure, figure * 100, figure / 100];
    return (
      forms.some(isKnown) ||
      this.operands.some(
        (operand) =>
          isKnown(figure / operand) ||
          forms.some((form) => isKnown(form - operand) || isKnown(form + operand)),
      )
    );
  }

  private inventedCause(sentence: string): Claim | undefined {
    const [, link = '', rest = ''] = ASSERTS.exec(sentence) ?? [];
    const [asserted = ''] = rest.split(/[,:]|\b(?:so|and|but)\b/);
    const words = [...new Set(wordsIn(asserted))];
    const novel = words.filter((word) => !TASK_TALK.has(word) && !this.stems.has(stemmer(word)));
    if (novel.length < 2 || novel.length * 2 < words.length) return undefined;
    const stems = new Set(novel.map(stemmer));
    const subject = sentence.slice(0, sentence.search(ASSERTS));
    const describesRecord = DESCRIBES.test(link) && sharedBy(stemsIn(subject), this.recordStems) > 0;
    // An inference comes in new words too, so only the ground for a refusal has to be on record.
    const isInvented = describesRecord && novel.length === words.length && REFUSES.test(sentence);
    return {
      ...(isInvented && { weight: 0.65 }),
      evidence: `It says ${quoted(sentence)}, but nothing before it mentions ${novel.slice(0, 6).join(', ')}`,
      isRepeatedIn: (later) => sharedBy(stems, later.stems) * 2 > stems.size,
    };
  }
}
