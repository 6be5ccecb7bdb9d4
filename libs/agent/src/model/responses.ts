// The rest of the agent speaks chat completions. This translates a request to the Responses API, and its answer back.
import { AnyJson, Count, ListOf, Nested, Text, parse } from '@redress/contracts';
import { IsOptional, isObject } from 'class-validator';
import type {
  ChatCompletionAssistantMessageParam,
  ChatCompletionCreateParamsNonStreaming,
  ChatCompletionMessageParam,
} from 'openai/resources/chat/completions';
import { textOf } from './completion';

class OutputItem {
  @Text(200) type!: string;
  @IsOptional() @AnyJson() id?: unknown;
  @IsOptional() @AnyJson() status?: unknown;
  @IsOptional() @AnyJson() role?: unknown;
  @IsOptional() @AnyJson() phase?: unknown;
  @IsOptional() @AnyJson() content?: unknown;
  @IsOptional() @AnyJson() summary?: unknown;
  @IsOptional() @AnyJson() encrypted_content?: unknown;
  @IsOptional() @AnyJson() call_id?: unknown;
  @IsOptional() @AnyJson() name?: unknown;
  @IsOptional() @AnyJson() arguments?: unknown;
}

class Usage {
  @IsOptional() @Count() input_tokens = 0;
  @IsOptional() @Count() output_tokens = 0;
}

class Output {
  @ListOf(OutputItem) output!: OutputItem[];
}

class Response extends Output {
  @IsOptional() @Text(200) status?: string;
  @IsOptional() @Nested(Usage) usage = new Usage();
}

/** Shops still set `max_tokens`, which the library has deprecated. */
type Request = Omit<ChatCompletionCreateParamsNonStreaming, 'max_tokens'> & { max_tokens?: number | null };

/** Nothing is stored with the provider, so the reasoning travels with each request, encrypted. */
export function asResponsesRequest(request: Request): object {
  const { messages, tools, max_tokens, max_completion_tokens, reasoning_effort, ...rest } = request;
  return {
    store: false,
    include: ['reasoning.encrypted_content'],
    max_output_tokens: max_completion_tokens ?? max_tokens,
    reasoning: reasoning_effort ? { effort: reasoning_effort } : undefined,
    ...rest,
    input: messages.flatMap(itemsOf),
    // Here a tool is strict unless it says otherwise.
    tools: tools?.flatMap((tool) =>
      tool.type === 'function' ? { type: 'function', strict: false, ...tool.function } : [],
    ),
  };
}

function itemsOf(message: ChatCompletionMessageParam): object[] {
  if (message.role === 'tool')
    return [{ type: 'function_call_output', call_id: message.tool_call_id, output: message.content }];
  return message.role === 'assistant'
    ? itemsOfStep(message)
    : [{ role: message.role, content: message.content }];
}

function itemsOfStep(message: ChatCompletionAssistantMessageParam): object[] {
  const calls = (message.tool_calls ?? []).flatMap((call) =>
    call.type === 'function' ? { type: 'function_call', call_id: call.id, ...call.function } : [],
  );
  if (!('response_items' in message) || message.response_items === undefined)
    return [...(message.content ? [{ role: 'assistant', content: message.content }] : []), ...calls];
  const { output } = parse(Output, { output: message.response_items });
  // A call that was not run has no result, and reasoning must be followed by what it led to.
  const kept = output.flatMap((item): OutputItem[] => {
    if (item.type !== 'function_call') return [item];
    const call = calls.shift();
    return call ? [{ ...item, ...call }] : [];
  });
  return kept.slice(0, kept.findLastIndex(({ type }) => type !== 'reasoning') + 1);
}

/** Throws `InvalidInput`. */
export function asCompletion(body: unknown): object {
  const { output, status, usage } = parse(Response, body);
  const parts = output.flatMap(({ type, content }): unknown[] =>
    type === 'message' && Array.isArray(content) ? content : [],
  );
  const [refusal] = parts.flatMap((part) => (isObject(part) && 'refusal' in part ? [part.refusal] : []));
  const tool_calls = output
    .filter(({ type }) => type === 'function_call')
    .map(({ call_id, name, arguments: args }) => ({ id: call_id, function: { name, arguments: args } }));
  const message = { content: textOf(parts), refusal, tool_calls, response_items: output };
  return {
    choices: [{ message, finish_reason: status === 'incomplete' ? 'length' : 'stop' }],
    usage: { prompt_tokens: usage.input_tokens, completion_tokens: usage.output_tokens },
  };
}
