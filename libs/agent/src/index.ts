export { agentService } from './agent.module';
