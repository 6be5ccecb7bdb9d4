import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
  type CallToolResult,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { schemaOf } from '@redress/contracts';
import { ALL_TOOLS, promptFor } from '../model/prompt';
import { NoArguments } from '../tools/tool';
import { READ_TURN, onlyReads } from './outside-turn';

type Answer = (tool: string, input: object) => Promise<object>;

const prompt = promptFor({ composes: false });

const INSTRUCTIONS = `${prompt.instructions}

Over MCP, begin with ${READ_TURN} for the customer's words and the direction, and list_orders for their records.`;

const READ_TURN_TOOL = {
  name: READ_TURN,
  description: "The customer's words, the operator's direction, and whether the turn is yours to answer.",
  parameters: schemaOf(NoArguments),
};

const LISTED = [READ_TURN_TOOL, ...ALL_TOOLS].map(({ name, description, parameters }): Tool => ({
  name,
  description,
  inputSchema: { ...parameters, type: 'object' },
  annotations: { readOnlyHint: onlyReads(name) },
}));

const asResult = (answer: object): CallToolResult => ({
  content: [{ type: 'text', text: JSON.stringify(answer) }],
  isError: 'error' in answer,
});

/** A server for one request. There is no session, so any replica can take the next. */
export async function serveMcp(request: Request, parsedBody: unknown, answer: Answer): Promise<Response> {
  // The tools bring their own JSON schemas and checks, so they go on the SDK's lower-level server.
  const { server } = new McpServer(
    { name: 'redress', version: '1' },
    { capabilities: { tools: {} }, instructions: INSTRUCTIONS },
  );
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: LISTED }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    if (!LISTED.some(({ name }) => name === params.name))
      throw new McpError(ErrorCode.InvalidParams, `There is no tool ${params.name}.`);
    return asResult(await answer(params.name, params.arguments ?? {}));
  });
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  try {
    return await transport.handleRequest(request, { parsedBody });
  } finally {
    await server.close();
  }
}
