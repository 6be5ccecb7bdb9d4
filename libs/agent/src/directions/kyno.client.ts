import type { Client } from '@modelcontextprotocol/sdk/client/index.js' with { 'resolution-mode': 'import' };
import type { OnModuleDestroy } from '@nestjs/common';
import {
  Count,
  Direction,
  DirectionVersion,
  Flag,
  ListOf,
  SECOND,
  Text,
  Wait,
  parse,
} from '@redress/contracts';
import type { Clock } from '@redress/event-store';
import { IsOptional } from 'class-validator';
import type { DirectionSource } from './direction-source';
import { describeFailure } from './kyno-failure';

const TIMEOUT_MS = 2 * SECOND;
export const REST_MS = 15 * SECOND;

export interface KynoAddress {
  url: URL;
  token: string;
  key: string;
}

class TextBlock {
  @Text(Infinity) text!: string;
}

class ToolReply {
  @ListOf(TextBlock) content!: TextBlock[];
  @IsOptional() @Flag() isError?: boolean;
}

class Constitution extends Direction {
  @Count() version!: number;
  @IsOptional() @Text(Infinity, { blank: true }) change_note = '';
}

/** A failure whose message already names its cause. */
class KynoError extends Error {}

/** Reads one constitution and calls no other tool, so a token with Kyno's `read` scope is enough. */
export class KynoDirection implements DirectionSource, OnModuleDestroy {
  readonly name = 'kyno';
  readonly key: string;
  private connection?: Promise<Client>;
  private resting?: Wait;

  constructor(
    private readonly address: KynoAddress,
    private readonly clock: Pick<Clock, 'now'>,
  ) {
    this.key = address.key;
  }

  /** After a failure, one step in every rest tries again and the others do not wait. */
  async fetch(): Promise<DirectionVersion> {
    if (this.resting !== undefined) {
      if (!this.resting.isOver(this.clock.now()))
        throw new Error(`Kyno failed, and is not asked again for up to ${REST_MS / SECOND} seconds`);
      this.rest();
    }
    try {
      const version = this.versionIn(await this.askAgainIfStale());
      this.resting = undefined;
      return version;
    } catch (error) {
      this.rest();
      throw error instanceof KynoError ? error : new KynoError(describeFailure(error, this.address.url));
    }
  }

  async onModuleDestroy(): Promise<void> {
    if (this.connection) await this.disconnect(this.connection);
  }

  private rest(): void {
    this.resting = new Wait(this.clock.now(), REST_MS);
  }

  /** A Kyno that has restarted is well, but no longer knows the session. */
  private async askAgainIfStale(): Promise<unknown> {
    const wasConnected = this.connection !== undefined;
    return this.ask().catch((error: unknown) => {
      if (wasConnected) return this.ask();
      throw error;
    });
  }

  private async ask(): Promise<unknown> {
    const connection = (this.connection ??= this.connect());
    // Only `full` has the declaration and the principles' descriptions.
    const call = { name: 'get_constitution', arguments: { constitution_key: this.key, detail: 'full' } };
    try {
      return await (await connection).callTool(call, undefined, { timeout: TIMEOUT_MS });
    } catch (error) {
      await this.disconnect(connection);
      throw error;
    }
  }

  private async connect(): Promise<Client> {
    const { Client } = await import('@modelcontextprotocol/sdk/client/index.js');
    const { StreamableHTTPClientTransport } =
      await import('@modelcontextprotocol/sdk/client/streamableHttp.js');
    const { url, token } = this.address;
    const client = new Client({ name: 'redress', version: '1' });
    const requestInit = { headers: { authorization: `Bearer ${token}` } };
    // The SDK's own timeout leaves out the notification that ends the handshake.
    const timer = setTimeout(() => void client.close(), TIMEOUT_MS);
    try {
      await client.connect(new StreamableHTTPClientTransport(url, { requestInit }));
      return client;
    } finally {
      clearTimeout(timer);
    }
  }

  private async disconnect(connection: Promise<Client>): Promise<void> {
    if (this.connection === connection) this.connection = undefined;
    const client = await connection.catch(() => undefined);
    await client?.close();
  }

  private versionIn(reply: unknown): DirectionVersion {
    const { content, isError } = parse(ToolReply, reply);
    const text = content[0]?.text ?? '';
    if (isError) throw new KynoError(`Kyno refused: ${text}`);
    const { version, change_note, ...direction } = parse(Constitution, JSON.parse(text));
    // Kyno answers a name that it does not know with an empty version 0.
    if (version === 0) throw new KynoError(`Kyno has no constitution named ${this.key}`);
    return parse(DirectionVersion, { key: this.key, version, direction, note: change_note });
  }
}
