import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { randomId } from '@redress/contracts';

/** One answer of the script. It is given the request's text, for ids that only a tool's result holds. */
export type Move = (request: string) => [tool: string, args: object] | Promise<[tool: string, args: object]>;

/** Speaks chat completions on loopback, so that a story can go through the real model client with no model. */
export class ScriptedModel {
  readonly moves: Move[] = [];

  private readonly server = createServer((request, response) => {
    this.answer(text(request)).then(
      (completion) =>
        response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(completion)),
      () => response.writeHead(500).end(),
    );
  });

  /** Answers its base URL. */
  async listen(): Promise<string> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    const address = this.server.address();
    return `http://127.0.0.1:${typeof address === 'object' ? (address?.port ?? 0) : 0}/v1`;
  }

  close(): void {
    this.server.closeAllConnections();
    this.server.close();
  }

  private async answer(request: Promise<string>): Promise<object> {
    const move = this.moves.shift();
    if (!move) throw new Error('The script has run out');
    const [name, args] = await move(await request);
    const call = {
      id: randomId('call'),
      type: 'function',
      function: { name, arguments: JSON.stringify(args) },
    };
    return { choices: [{ finish_reason: 'tool_calls', message: { role: 'assistant', tool_calls: [call] } }] };
  }
}
