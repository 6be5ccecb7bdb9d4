// A thinking model's provider refuses a turn's next request unless these fields come back as they were sent.
// They are named one by one, since strict servers refuse the other fields of their own answers.
import { AnyJson, ListOf, Nested, Text, parse } from '@redress/contracts';
import { IsOptional } from 'class-validator';

export class MessageEcho {
  /** DeepSeek, Moonshot and llama.cpp. */
  @IsOptional() @AnyJson() reasoning_content?: unknown;
  /** OpenRouter. */
  @IsOptional() @AnyJson() reasoning_details?: unknown;
  /** Anthropic's models behind LiteLLM. */
  @IsOptional() @AnyJson() thinking_blocks?: unknown;
  /** Gemini. */
  @IsOptional() @AnyJson() extra_content?: unknown;
  /** The Responses API's output, which its translation puts here and takes back. */
  @IsOptional() @AnyJson() response_items?: unknown;
}

export class CallEcho {
  /** Kept only where it is too long for a step's record, as when LiteLLM puts a signature in it. */
  @IsOptional() @Text(Infinity, { blank: true }) id?: string;
  /** Gemini's thought signature. */
  @IsOptional() @AnyJson() extra_content?: unknown;
}

class Echo {
  @Nested(MessageEcho) message: MessageEcho = {};
  /** The echoes are in the order of the step's calls. */
  @ListOf(CallEcho) calls: CallEcho[] = [];
}

/** JSON text, or undefined where the provider wants nothing back. */
export function echoOf(message: MessageEcho, calls: CallEcho[]): string | undefined {
  const isEmpty = [message, ...calls].every((each) => JSON.stringify(each) === '{}');
  return isEmpty ? undefined : JSON.stringify({ message, calls });
}

export const readEcho = (text?: string): Echo =>
  text === undefined ? new Echo() : parse(Echo, JSON.parse(text));
