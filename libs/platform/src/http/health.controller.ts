import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { MINUTE, OneOf } from '@redress/contracts';
import { isCorruption, type Runtime } from '@redress/event-store';
import type { Transport } from '@redress/messaging';
import { Public } from '../auth/auth.guard';
import { logFile } from '../logging/log-file';
import { Answers } from './answers';
import { Problem } from './problem';

/** A consumer restarts itself, so the process is given up on only when that keeps failing. */
const RESTART_AFTER_MS = 2 * MINUTE;

class Healthy {
  @OneOf(['ok']) status!: 'ok';
}

export class Health {
  serving = false;

  constructor(
    private readonly runtimes: Runtime[],
    private readonly transport: Transport,
  ) {}

  /** Fails only where a restart would help. */
  checkLive(): void {
    if (this.serving) this.transport.check(RESTART_AFTER_MS);
  }

  async checkReady(): Promise<void> {
    if (!this.serving) throw new Error('Redress is starting or stopping');
    logFile?.check();
    this.transport.check(0);
    await Promise.all(this.runtimes.map(checkStorage));
    for (const runtime of this.runtimes) runtime.check();
  }
}

@ApiTags('health')
@Public()
@Controller('health')
export class HealthController {
  constructor(private readonly health: Health) {}

  @Get('live')
  @Answers('Whether the process should be left running', Healthy)
  live(): Promise<Healthy> {
    return report(() => this.health.checkLive());
  }

  @Get('ready')
  @Answers('Whether it can serve, with every earlier write visible', Healthy)
  ready(): Promise<Healthy> {
    return report(() => this.health.checkReady());
  }
}

async function checkStorage({ storage, listings, actor }: Runtime): Promise<void> {
  storage.check?.();
  try {
    await listings.check();
  } catch (cause) {
    // The storage can name the file.
    storage.check?.();
    if (!isCorruption(cause)) throw cause;
    const advice = '`redress replay read-models --repair` mends a read model';
    throw new Error(`What ${actor} has stored is damaged (${cause.message}). ${advice}`, { cause });
  }
}

async function report(check: () => unknown): Promise<Healthy> {
  try {
    await check();
    return { status: 'ok' };
  } catch (error) {
    throw new Problem(503, 'unavailable', error instanceof Error ? error.message : String(error));
  }
}
