import { Module } from '@nestjs/common';
import { agentEvents } from '@redress/contracts';
import type { Service } from '@redress/platform';
import { configureDirection } from './directions/direction.config';
import { Directions } from './directions/directions.store';
import { EvidenceClient } from './inquiries/evidence.client';
import { InquiriesConsumer } from './inquiries/inquiries.consumer';
import { Inquiries } from './inquiries/inquiries.store';
import { InquiriesWorker } from './inquiries/inquiries.worker';
import { configureMcp } from './mcp/mcp.config';
import { McpController } from './mcp/mcp.controller';
import { OutsideCallsConsumer } from './mcp/outside-calls.consumer';
import { configureModel } from './model/model.config';
import { ModelReporter } from './model/model.reporter';
import { Prompts } from './model/prompts.store';

@Module({
  controllers: [InquiriesConsumer, McpController],
  providers: [
    Inquiries,
    InquiriesWorker,
    EvidenceClient,
    Directions,
    Prompts,
    ModelReporter,
    OutsideCallsConsumer,
  ],
})
class AgentModule {}

export const agentService: Service = {
  catalog: agentEvents,
  module: AgentModule,
  configure: (settings) => [
    ...configureModel(settings),
    configureDirection(settings),
    configureMcp(settings),
  ],
};
