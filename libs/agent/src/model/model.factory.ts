// Where no model is set, both provide undefined, and the playbook plans.
import type { FactoryProvider } from '@nestjs/common';
import { Chat, OpenAiChat } from './chat.client';
import { ModelClient } from './model.client';
import { PlannerConfig } from './model.config';

export const chatProvider: FactoryProvider<Chat | undefined> = {
  provide: Chat,
  inject: [PlannerConfig],
  useFactory: ({ model }: PlannerConfig) => model && new OpenAiChat(model),
};

export const modelClientProvider: FactoryProvider<ModelClient | undefined> = {
  provide: ModelClient,
  inject: [PlannerConfig, Chat],
  useFactory: ({ model }: PlannerConfig, chat?: Chat) => model && chat && new ModelClient(model, chat),
};
