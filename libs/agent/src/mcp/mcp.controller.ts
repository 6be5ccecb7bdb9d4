import { Controller, Delete, Get, Post, Req, Res } from '@nestjs/common';
import { ApiExcludeEndpoint, ApiOperation, ApiTags } from '@nestjs/swagger';
import { Caller, Principal, Problem, Roles } from '@redress/platform';
import { isObject } from 'class-validator';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { McpOrigins } from './mcp.config';
import { OutsideCallsService } from './outside-calls.service';

const onlyPost = (reason: string): Problem =>
  new Problem(405, 'method_not_allowed', `${reason} Use POST.`, { allow: 'POST' });

@ApiTags('mcp')
@Controller('v1/mcp')
export class McpController {
  constructor(
    private readonly calls: OutsideCallsService,
    private readonly origins: McpOrigins,
  ) {}

  @Post()
  @Roles('agent')
  @ApiOperation({ summary: "The agent's tools for one case, over MCP's streamable HTTP" })
  async post(
    @Caller() caller: Principal,
    @Req() { body, headers }: FastifyRequest,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    this.checkOrigin(headers);
    // MCP has dropped batches, and one could hold thousands of calls.
    if (!isObject(body)) throw new Problem(400, 'malformed_request', 'Send one JSON-RPC message.');
    // The SDK takes half a second to load, which no other command should pay.
    const { serveMcp } = await import('./mcp.server.js');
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
  get(@Req() { headers }: FastifyRequest): never {
    this.checkOrigin(headers);
    throw onlyPost('This server sends no notifications.');
  }

  /** A client may ask to end its session. A 404 would tell it to begin a new one. */
  @Delete()
  @Roles('agent')
  @ApiExcludeEndpoint()
  delete(@Req() { headers }: FastifyRequest): never {
    this.checkOrigin(headers);
    throw onlyPost('This server keeps no sessions.');
  }

  /** Browsers send an origin, and most other clients send none. */
  private checkOrigin({ origin, host, 'x-forwarded-host': forwarded }: FastifyRequest['headers']): void {
    const hosts = [host, forwarded].flat().flatMap((names) => names?.split(/\s*,\s*/) ?? []);
    if (origin === undefined || this.origins.allows(origin, hosts)) return;
    throw new Problem(
      403,
      'forbidden',
      `The origin ${origin} may not call this route. REDRESS_MCP_ORIGINS can allow it.`,
    );
  }
}
