import { Injectable } from '@nestjs/common';
import { Runtime, Streams } from '@redress/event-store';
import type { AgentEvent } from '../events';
import type { Prompt } from './prompt';

/** Each prompt that a step names is in the log, so the step can still be read when the code has moved on. */
@Injectable()
export class Prompts extends Streams<boolean, AgentEvent> {
  /** Writers of a stream take turns, so without this every step would wait for every other's read. */
  private kept = new Set<string>();

  constructor(runtime: Runtime<AgentEvent>) {
    super(runtime, { name: 'prompt', initial: () => false, evolve: () => true, customerOf: () => undefined });
    runtime.log.onWentBack(() => (this.kept = new Set()));
  }

  async keep({ id, instructions, tools }: Prompt): Promise<void> {
    // If the log goes back meanwhile, this is no longer the set that counts.
    const { kept } = this;
    if (kept.has(id)) return;
    await this.proceed(id, (isKept) =>
      isKept
        ? []
        : [{ type: 'PromptRecorded', data: { promptId: id, instructions, tools: JSON.stringify(tools) } }],
    );
    kept.add(id);
  }
}
