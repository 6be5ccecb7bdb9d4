import { Module } from '@nestjs/common';
import { RuntimeModule, type Service } from '@redress/platform';
import { directionSourceProvider } from './directions/direction-source.factory';
import { DirectionConfig } from './directions/direction.config';
import { DirectionsReporter } from './directions/directions.reporter';
import { Directions } from './directions/directions.store';
import { agentEvents } from './events';
import { EvidenceClient } from './sessions/evidence.client';
import { SessionsConsumer } from './sessions/sessions.consumer';
import { Sessions } from './sessions/sessions.store';
import { SessionsWorker } from './sessions/sessions.worker';
import { McpOrigins, OutsideWait } from './mcp/mcp.config';
import { McpController } from './mcp/mcp.controller';
import { OutsideCallsService } from './mcp/outside-calls.service';
import { PlannerConfig } from './model/model.config';
import { chatProvider, modelClientProvider } from './model/model.factory';
import { ModelReporter } from './model/model.reporter';
import { Prompts } from './model/prompts.store';

const config = [PlannerConfig, DirectionConfig, OutsideWait, McpOrigins];

@Module({
  imports: [RuntimeModule.register({ catalog: agentEvents, config })],
  controllers: [SessionsConsumer, McpController],
  providers: [
    Sessions,
    SessionsWorker,
    EvidenceClient,
    Directions,
    DirectionsReporter,
    Prompts,
    ModelReporter,
    OutsideCallsService,
    chatProvider,
    modelClientProvider,
    directionSourceProvider,
  ],
})
class AgentModule {}

export const agentService: Service = { catalog: agentEvents, module: AgentModule, config };
