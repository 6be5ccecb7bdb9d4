import { Controller, Get, Post, Req, Res } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Caller, Principal, Problem, Roles } from '@redress/platform';
import { isObject } from 'class-validator';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { OutsideCallsConsumer } from './outside-calls.consumer';

@ApiTags('mcp')
@Controller('v1/mcp')
export class McpController {
  constructor(private readonly calls: OutsideCallsConsumer) {}

  @Post()
  @Roles('agent')
  @ApiOperation({ summary: "The agent's tools for one case, over MCP's streamable HTTP" })
  async post(
    @Caller() caller: Principal,
    @Req() { body, headers }: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    // MCP has dropped batches, and one could hold thousands of calls.
    if (!isObject(body)) throw new Problem(400, 'malformed_request', 'Send one JSON-RPC message.');
    // The SDK takes half a second to load, which no other command should pay.
    const { serveMcp } = await import('./mcp-server.controller.js');
    const request = new Request('http://redress/v1/mcp', {
      method: 'POST',
      headers: Object.entries(headers).map(([name, value]): [string, string] => [name, String(value)]),
    });
    await reply.send(await serveMcp(request, body, (tool, input) => this.calls.answer(caller, tool, input)));
  }

  /** Clients ask for a stream of notifications, and this is how the protocol says that there is none. */
  @Get()
  @Roles('agent')
  @ApiExcludeEndpoint()
  get(@Res({ passthrough: true }) reply: FastifyReply): never {
    reply.header('allow', 'POST');
    throw new Problem(405, 'method_not_allowed', 'This server sends no notifications. Use POST.');
  }
}
