export { agentService } from './agent.module';
export { knownDirectionsStream } from './directions/changes';
export { inquiryStream } from './inquiries/inquiry';
export { Prompts } from './model/prompts.store';
