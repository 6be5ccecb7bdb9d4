import { randomId } from '@redress/contracts';
import { serveOnLoopback, type Call, type JsonAnswer, type Loopback } from './loopback';

export interface ChatRequest {
  model: string;
  messages: { role: string; content?: string | null; tool_call_id?: string }[];
  tools?: { function: { name: string; parameters?: object } }[];
}

/** An answer, or a way to make one from the request, for ids that only a tool result holds. */
export type ModelMove = JsonAnswer | ((request: ChatRequest) => JsonAnswer | Promise<JsonAnswer>);

/** Arguments given as text are sent as they are, so they can be malformed. */
export type ScriptedCall = [tool: string, args?: object | string];

interface Completion extends JsonAnswer {
  body: { choices: { message: object }[]; [field: string]: unknown };
}

function completion(message: object, finish_reason: string): Completion {
  const choices = [{ index: 0, finish_reason, message: { role: 'assistant', content: null, ...message } }];
  const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };
  return {
    status: 200,
    body: { id: randomId('chatcmpl'), object: 'chat.completion', model: 'stand-in', choices, usage },
  };
}

export const says = (content: string): JsonAnswer => completion({ content }, 'stop');

export function callsTools(...calls: ScriptedCall[]): Completion {
  const tool_calls = calls.map(([name, args = {}]) => ({
    id: randomId('call'),
    type: 'function',
    function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
  }));
  return completion({ tool_calls }, 'tool_calls');
}

export const callsTool = (...call: ScriptedCall): JsonAnswer => callsTools(call);

/** The same answer from a model that shows its reasoning. */
export function thinking(reasoning_content: string, { status, body }: Completion): JsonAnswer {
  const choices = body.choices.map((choice) => ({
    ...choice,
    message: { ...choice.message, reasoning_content },
  }));
  return { status, body: { ...body, choices } };
}

/** Some routers report errors with status 200. */
export const failsWith = (status: number, message = 'The model is unavailable'): JsonAnswer => ({
  status,
  body: { error: { message } },
  headers: { 'retry-after-ms': '1' },
});

export const toolResultsIn = ({ messages }: ChatRequest): string[] =>
  messages.filter(({ role }) => role === 'tool').map(({ content }) => content ?? '');

/** A stand-in for a chat-completions endpoint. It understands nothing: it plays what a test has scripted. */
export class ModelStandIn {
  /** The requests since the script was set. */
  requests: ChatRequest[] = [];
  private nextMove: () => ModelMove | undefined = () => undefined;
  private server!: Loopback;

  static async start(): Promise<ModelStandIn> {
    const model = new ModelStandIn();
    model.server = await serveOnLoopback((call) => model.answer(call));
    return model;
  }

  get url(): string {
    return `${this.server.url}/v1`;
  }

  close(): Promise<void> {
    return this.server.close();
  }

  /** One move for each request, in order. */
  script(...moves: ModelMove[]): void {
    this.requests = [];
    this.nextMove = () => moves.shift();
  }

  always(move: ModelMove): void {
    this.requests = [];
    this.nextMove = () => move;
  }

  private async answer({ method, url, body }: Call): Promise<JsonAnswer> {
    if (method !== 'POST' || url.pathname !== '/v1/chat/completions') return failsWith(404, 'No such route');
    const request: ChatRequest = JSON.parse(body);
    this.requests.push(request);
    const move = this.nextMove() ?? failsWith(400, 'The script has run out');
    return typeof move === 'function' ? move(request) : move;
  }
}
