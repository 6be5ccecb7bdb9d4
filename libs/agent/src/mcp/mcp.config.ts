import type { Provider } from '@nestjs/common';
import { SECOND, plus } from '@redress/contracts';
import type { Settings } from '@redress/platform';

/** Within the ten minutes after which a case that is still working goes to a person. */
const MAX_WAIT_SECONDS = 480;

/** How long a turn is left to the shop's own agent. */
export class OutsideWait {
  constructor(private readonly seconds: number) {}

  endFrom(now: string): string | undefined {
    return this.seconds === 0 ? undefined : plus(now, this.seconds * SECOND);
  }
}

export function configureMcp(settings: Settings): Provider {
  const seconds = settings.integer('REDRESS_MCP_WAIT_SECONDS', 0, MAX_WAIT_SECONDS) ?? 0;
  return { provide: OutsideWait, useValue: new OutsideWait(seconds) };
}
