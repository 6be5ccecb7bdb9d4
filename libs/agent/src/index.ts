export { agentService } from './agent.module';

export { knownDirectionsStream } from './directions/changes';
export { kynoAddressIn } from './directions/direction.config';
export { KynoDirection } from './directions/kyno.client';
// 0.1.0 exported it as `inquiryStream`.
export { sessionStream, sessionStream as inquiryStream } from './sessions/session-stream';
export { askModel } from './model/asking.client';
export { Chat, OpenAiChat, type ChatRequest } from './model/chat.client';
export { ModelFailure } from './model/failure';
export { ModelClient } from './model/model.client';
export { probeModel, type Probe } from './model/probe.service';
export { modelConfigIn, modelSettingsIn, type ModelSettings } from './model/model.config';
export { Prompts } from './model/prompts.store';
export { WEIGHT_UNIT, featuresOf, softmax } from './playbook/guessing/classifier';
export { turnsIn, type RecordedTurn } from './replay/recording';
export { replayTurn, type Adjudicator, type Departure } from './replay/replay';
export { revisedPlanner } from './replay/revised-planner.factory';
