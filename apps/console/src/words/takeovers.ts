import { labelIn } from './labels';

const CAUSES: Record<string, string> = {
  model_unreachable: 'The provider could not be reached',
  model_timed_out: 'The model did not answer in time',
  model_skipped: 'The model was skipped after repeated failures',
  model_answer_malformed: "The model's answer could not be read",
  model_refused: 'The model declined to answer',
  model_reasoning_too_long: "The model's reasoning was too long to keep",
  answer_cut_short: "The model's answer was cut short by its token limit",
  no_tool_called: 'The model called no tool',
  repeated_itself: 'The model repeated a call',
  out_of_steps: 'The turn ran out of steps',
  out_of_tokens: 'The turn ran out of tokens',
  out_of_time: 'The turn ran out of time',
  too_much_to_read: 'The case was too long for the model',
  duplicate_on_record: 'The model handed off a proven duplicate charge',
  too_many_questions: 'The model asked too many questions',
  left_a_quote: 'The model did not offer what Policy quoted',
  left_a_claim_open: 'The model did not put a claim to Policy',
  concluded_without_policy: 'The model tried to close with nothing answered',
  nothing_to_report: 'The model had no new status to report',
  other_claim: 'The model claimed something other than the customer did',
  words_not_found: "The model's claim did not quote the customer",
};

function httpFailureIn(status: number): string {
  if (status === 401 || status === 403) return 'The provider refused the key';
  if (status === 402) return 'The provider wants payment';
  if (status === 404) return 'The provider does not know the model or the address';
  if (status === 429) return "The provider's rate limit or quota was reached";
  return status >= 500 ? 'The provider failed' : 'The provider refused the request';
}

/** Why the playbook took a turn over from the model. A cause that a newer agent adds is shown by its code. */
export function takeoverCauseIn(cause: string): string {
  const [, status] = /^model_http_(\d+)$/.exec(cause) ?? [];
  return status ? `${httpFailureIn(Number(status))} (HTTP ${status})` : labelIn(CAUSES, cause);
}
