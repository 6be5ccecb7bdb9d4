import { Injectable } from '@nestjs/common';
import { SECOND, plus } from '@redress/contracts';
import { ConfigError, Settings } from '@redress/platform';
import { AllowedOrigins, originOf } from './allowed-origins';

/** Within the ten minutes after which a case that is still working goes to a person. */
const MAX_WAIT_SECONDS = 480;

/** How long a turn is left to the shop's own agent. */
@Injectable()
export class OutsideWait {
  private readonly seconds: number;

  constructor(settings: Settings) {
    this.seconds = settings.integer('REDRESS_MCP_WAIT_SECONDS', 0, MAX_WAIT_SECONDS) ?? 0;
  }

  endFrom(now: string): string | undefined {
    return this.seconds === 0 ? undefined : plus(now, this.seconds * SECOND);
  }
}

@Injectable()
export class McpOrigins extends AllowedOrigins {
  constructor(settings: Settings) {
    super(originsIn(settings));
  }
}

function originsIn(settings: Settings): string[] {
  return (settings.optional('REDRESS_MCP_ORIGINS')?.split(',') ?? []).map((text) => {
    const origin = originOf(text.trim());
    if (origin !== undefined) return origin;
    throw new ConfigError(
      `REDRESS_MCP_ORIGINS must list origins such as https://desk.example.com, with commas between them, not "${text}".`,
    );
  });
}
