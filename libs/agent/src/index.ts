export { agentService } from './agent.module';

export { knownDirectionsStream } from './directions/changes';
export { inquiryStream } from './inquiries/inquiry';
export { Chat, ModelFailure, type ChatRequest } from './model/chat.client';
export { modelSettingsIn, type ModelSettings } from './model/model.config';
export { Prompts } from './model/prompts.store';
export { WEIGHT_UNIT, featuresOf, softmax } from './playbook/guessing/classifier';
export { turnsIn, type RecordedTurn } from './sandbox/recording';
export { replayTurn, type Adjudicator, type Departure } from './sandbox/replay';
export { revisedPlanner } from './sandbox/revised-planner.client';
