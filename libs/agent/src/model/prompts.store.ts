import { Injectable } from '@nestjs/common';
import { Runtime, Streams } from '@redress/event-store';
import type { AgentEvent } from '../events';
import type { Prompt } from './prompt';

/** Each prompt that a step names is in the log, so the step can still be read when the code has moved on. */
@Injectable()
export class Prompts extends Streams<boolean, AgentEvent> {
  constructor(runtime: Runtime<AgentEvent>) {
    super(runtime, { name: 'prompt', initial: () => false, evolve: () => true, customerOf: () => undefined });
  }

  async keep({ id, instructions, tools }: Prompt): Promise<void> {
    await this.proceed(id, (isKept) =>
      isKept
        ? []
        : [{ type: 'PromptRecorded', data: { promptId: id, instructions, tools: JSON.stringify(tools) } }],
    );
  }
}
