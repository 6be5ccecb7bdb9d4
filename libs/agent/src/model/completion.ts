// "Compatible" servers differ, so an answer is validated like any other input.
import {
  AnyJson,
  Count,
  InvalidInput,
  ListOf,
  Nested,
  Text,
  isId,
  parse,
  type ToolCall,
} from '@redress/contracts';
import { IsOptional, isObject } from 'class-validator';
import { CallEcho, MessageEcho, echoOf } from './echo';
import { ModelFailure, refusal } from './failure';

const MAX_OUTPUT_CHARACTERS = 20_000;
/** The echo is sealed, and shares one append with the step's results. */
const MAX_ECHO_BYTES = 200_000;

class FunctionCall {
  @Text(200) name!: string;
  @IsOptional() @Text(MAX_OUTPUT_CHARACTERS, { blank: true }) arguments = '';
}

class RequestedCall extends CallEcho {
  @Nested(FunctionCall) function!: FunctionCall;
}

class AssistantMessage extends MessageEcho {
  @IsOptional() @AnyJson() content?: unknown;
  @IsOptional() @Text(MAX_OUTPUT_CHARACTERS, { blank: true }) refusal?: string;
  @IsOptional() @ListOf(RequestedCall) tool_calls: RequestedCall[] = [];
}

class Choice {
  @Nested(AssistantMessage) message!: AssistantMessage;
  @IsOptional() @Text(200, { blank: true }) finish_reason?: string;
}

class Usage {
  @IsOptional() @Count() prompt_tokens = 0;
  @IsOptional() @Count() completion_tokens = 0;
}

class Completion {
  @ListOf(Choice, { min: 1 }) choices!: Choice[];
  @IsOptional() @Nested(Usage) usage = new Usage();
}

/** What a model said. One that was cut short says nothing, since half a call must not run. */
export interface ModelAnswer {
  text?: string;
  calls: ToolCall[];
  echo?: string;
  isCutShort?: boolean;
  inputTokens: number;
  outputTokens: number;
}

/** `step` is any number that grows within a turn, and keeps made-up ids apart. */
export function answerIn(body: unknown, step: number): ModelAnswer | ModelFailure {
  try {
    return read(parse(Completion, body), step);
  } catch (error) {
    if (!(error instanceof InvalidInput)) throw error;
    return new ModelFailure('model_answer_malformed', { message: error.message });
  }
}

function read({ choices: [choice], usage }: Completion, step: number): ModelAnswer | ModelFailure {
  const tokens = { inputTokens: usage.prompt_tokens, outputTokens: usage.completion_tokens };
  if (!choice || choice.finish_reason === 'length' || choice.finish_reason === 'content_filter')
    return { calls: [], isCutShort: true, ...tokens };
  const { content, refusal: refused, tool_calls: requested, ...ofMessage } = choice.message;
  if (refused) return refusal(refused);
  // An id that is missing or repeated cannot pair a call with its result.
  const paired = requested.map((call, at) => ({
    ...call,
    id: call.id && requested.findIndex(({ id }) => id === call.id) === at ? call.id : undefined,
  }));
  const echo = echoOf(
    ofMessage,
    paired.map(({ function: _, id, ...ofCall }) => ({ ...ofCall, id: isId(id) ? undefined : id })),
  );
  if (Buffer.byteLength(echo ?? '') > MAX_ECHO_BYTES) return new ModelFailure('model_reasoning_too_long');
  const calls = paired.map(({ id, function: { name, arguments: args } }, at) => ({
    id: isId(id) ? id : madeUpId(step, at),
    tool: name,
    arguments: args,
  }));
  return { text: textOf(content)?.slice(0, MAX_OUTPUT_CHARACTERS), calls, echo, ...tokens };
}

/** Mistral takes only ids of nine letters and digits. */
const madeUpId = (step: number, at: number): string => `call${String(step * 100 + at).padStart(5, '0')}`;

/** Content is text, or a list of parts of which only some are text. */
export function textOf(content: unknown): string | undefined {
  if (!Array.isArray(content)) return typeof content === 'string' ? content : undefined;
  const texts = content.flatMap((part: unknown) =>
    isObject(part) && 'text' in part && typeof part.text === 'string' ? part.text : [],
  );
  return texts.length > 0 ? texts.join('') : undefined;
}
