import { Injectable } from '@nestjs/common';
import { Runtime } from '@redress/event-store';
import { Counter, Registry } from 'prom-client';
import type { AgentEvent } from '../events';

@Injectable()
export class ModelReporter {
  constructor(runtime: Runtime<AgentEvent>, metrics: Registry) {
    const tokens = new Counter({
      name: 'redress_model_tokens_total',
      help: 'Tokens that model calls used',
      labelNames: ['model', 'kind'],
      registers: [metrics],
    });
    runtime.log.onRecorded(({ type, data }) => {
      if (type !== 'StepTaken' || !data.usage) return;
      const { model, inputTokens, outputTokens } = data.usage;
      tokens.inc({ model, kind: 'input' }, inputTokens);
      tokens.inc({ model, kind: 'output' }, outputTokens);
    });
  }
}
