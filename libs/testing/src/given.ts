import { isRefusal, plus, type Decision, type DomainEvent, type StreamKind } from '@redress/contracts';
import { NOW } from './records';

type Decide<State, Event> = (state: State, now: string) => Decision<Event>;

/** Plays decisions against one stream, with no storage: `given(kind, id).after(a, b).when(c)`. */
export class Story<State, Event extends DomainEvent> {
  constructor(
    private readonly kind: StreamKind<State, Event>,
    readonly state: State,
    readonly now: string,
    /** The events of the last decision. */
    readonly events: readonly Event[] = [],
    readonly refusal?: string,
  ) {}

  get types(): string[] {
    return this.events.map(({ type }) => type);
  }

  get dueAt(): string | undefined {
    return this.kind.dueAt?.(this.state);
  }

  /** The history that a test builds on, none of which may be refused. */
  after(...decisions: Decide<State, Event>[]): Story<State, Event> {
    return decisions.reduce<Story<State, Event>>((story, decide) => {
      const next = story.when(decide);
      if (next.refusal) throw new Error(`The history was refused: ${next.refusal}`);
      return next;
    }, this);
  }

  later(ms: number): Story<State, Event> {
    return new Story(this.kind, this.state, plus(this.now, ms));
  }

  when(decide: Decide<State, Event>): Story<State, Event> {
    const { kind, now } = this;
    const decision = decide(this.state, now);
    if (isRefusal(decision)) return new Story(kind, this.state, now, [], decision.code);
    const state = decision.reduce(
      (before, event) => kind.evolve(before, { ...event, time: now, actor: 'test' }),
      this.state,
    );
    return new Story(kind, state, now, decision);
  }
}

export const given = <State, Event extends DomainEvent>(kind: StreamKind<State, Event>, id: string) =>
  new Story(kind, kind.initial(id), NOW);
