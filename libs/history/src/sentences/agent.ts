import type { AgentEvent, PlaybookTookOver, StepTaken } from '@redress/agent/events';
import type { Recorded } from '@redress/contracts';
import { counted } from '@redress/terminal';
import { claimText, plain } from './phrases';
import { offerText } from './remedies';

const PLANNERS = { model: 'The model', playbook: 'The playbook', outside: "The shop's own agent" };

function stepText({ planner, stage, direction, usage, personal }: StepTaken): string {
  const tools = personal?.uses.map(({ tool }) => tool).join(', ');
  return [
    `${PLANNERS[planner]} ${tools ? `called ${tools}` : `took a ${stage} step`}`,
    direction
      ? ` under direction version ${direction.version}${direction.lastKnown ? ' (last known)' : ''}`
      : '',
    usage
      ? ` (${usage.model}, prompt ${usage.promptId}, ${usage.inputTokens} tokens in, ${usage.outputTokens} out, ${usage.latencyMs} ms)`
      : '',
    '.',
  ].join('');
}

function takeoverText({ cause, providerError }: PlaybookTookOver): string {
  const named = [providerError?.code, providerError?.param].filter(Boolean).join(', ');
  return `The playbook took over: ${plain(cause)}${named && ` (${named})`}.`;
}

export function agentSentence({ type, data }: Recorded<AgentEvent>): string {
  switch (type) {
    case 'LogWentBack':
      return `Agent found that its log had gone back. ${data.evidence}`;
    case 'TurnStarted':
      return `The agent took up turn ${data.turn}.`;
    case 'OrdersPartRead':
      return `The agent read ${counted(data.orders.length, 'order')}, as one part of a long list.`;
    case 'EvidenceRead':
      return `The agent read the records${data.orders ? `, with ${counted(data.orders.length, 'order')}` : ''}${data.policy ? ` and rulebook version ${data.policy.version}` : ''}.`;
    case 'StepTaken':
      return stepText(data);
    case 'PlaybookTookOver':
      return takeoverText(data);
    case 'PromptRecorded':
      return `Prompt ${data.promptId} was recorded.`;
    case 'DirectionSeen':
      return `The agent saw direction version ${data.version}.`;
    case 'DirectionChanged':
      return `The direction changed from version ${data.from} to ${data.to}.`;
    case 'ConclusionPlanned':
      return 'The agent planned how to end the turn.';
    case 'WordsRejected':
      return `The model's words were rejected: ${data.problems.map(plain).join(', ')}.`;
    case 'ReplyDrafted':
      return `A reply was drafted under direction version ${data.directionVersion}.`;
    case 'RefundCheckRequested':
      return `The agent asked Payments to check charge ${data.paymentId}.`;
    case 'QuoteRequested':
      return `The agent asked Policy about ${claimText(data.claim)}.`;
    case 'RulingHeard':
      return `The agent heard Policy's ${data.quote ? `quote of ${offerText(data.quote)}` : 'denial'}.`;
    case 'RefundProposed':
      return `The agent proposed quote ${data.quoteId}.`;
    case 'ReplyChosen':
    case 'TermsExplained':
      return `The agent ${data.draft ? 'drafted' : 'chose'} the reply ${data.reply.template}.`;
    case 'HandoffRequested':
      return `The agent asked for a person: ${plain(data.cause)}${data.topic ? `, about ${plain(data.topic)}` : ''}.`;
    case 'HandoffPostponed':
      return 'The handoff waits until a duplicate charge has been put to Policy.';
    case 'ObjectionRaised':
      return `Code sent the call back: ${plain(data.cause)}.`;
    case 'IssueDeferred':
      return 'The agent put off another issue.';
    case 'ReviewRequested':
      return 'The agent asked staff whether other customers are affected.';
  }
}
