// "Compatible" servers differ, and some send errors as HTTP 200, so an answer is validated like any other input.
import { Count, ListOf, Nested, Optional, Text } from '@redress/contracts';

const MAX_OUTPUT_CHARACTERS = 20_000;

class FunctionCall {
  @Text(200) name!: string;
  @Optional() @Text(MAX_OUTPUT_CHARACTERS, { blank: true }) arguments = '';
}

class RequestedCall {
  @Optional() @Text(200) id?: string;
  @Nested(FunctionCall) function!: FunctionCall;
}

class AssistantMessage {
  @Optional() @Text(MAX_OUTPUT_CHARACTERS, { blank: true }) content?: string;
  @Optional() @ListOf(RequestedCall) tool_calls: RequestedCall[] = [];
}

class Choice {
  @Nested(AssistantMessage) message!: AssistantMessage;
  @Optional() @Text(200, { blank: true }) finish_reason?: string;
}

class Usage {
  @Optional() @Count() prompt_tokens = 0;
  @Optional() @Count() completion_tokens = 0;
}

export class Completion {
  @ListOf(Choice, { min: 1 }) choices!: Choice[];
  @Optional() @Nested(Usage) usage = new Usage();
}
