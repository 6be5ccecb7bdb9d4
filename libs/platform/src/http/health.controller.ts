import { Controller, Get, Inject, Injectable } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Healthy } from '@redress/api';
import { MINUTE } from '@redress/contracts';
import { isCorruption, type Runtime } from '@redress/event-store';
import { Public } from '../auth/auth.guard';
import { messageOf } from '../hosting/exit';
import { HostedServices } from '../hosting/hosted-services';
import { INFRASTRUCTURE, type Infrastructure } from '../hosting/infrastructure';
import { logFile } from '../logging/log-file';
import { JsonResponse } from './responses';
import { Problem } from './problem';

/** A consumer restarts itself, so the process is given up on only when that keeps failing. */
const RESTART_AFTER_MS = 2 * MINUTE;

@Injectable()
export class Health {
  serving = false;

  constructor(
    private readonly services: HostedServices,
    @Inject(INFRASTRUCTURE) private readonly infrastructure: Infrastructure,
  ) {}

  /** Fails only where a restart would help. */
  checkLive(): void {
    if (this.serving) this.infrastructure.transport.check(RESTART_AFTER_MS);
  }

  async checkReady(): Promise<void> {
    if (!this.serving) throw new Error('Redress is starting or stopping');
    logFile?.check();
    this.infrastructure.transport.check(0);
    const runtimes = this.services.all().map(({ runtime }) => runtime);
    await Promise.all(runtimes.map(checkStorage));
    for (const runtime of runtimes) runtime.check();
  }
}

@ApiTags('health')
@Public()
@Controller('health')
export class HealthController {
  constructor(private readonly health: Health) {}

  @Get('live')
  @JsonResponse('Whether the process should be left running', Healthy)
  live(): Promise<Healthy> {
    return report(() => this.health.checkLive());
  }

  @Get('ready')
  @JsonResponse('Whether it can serve, with every earlier write visible', Healthy)
  ready(): Promise<Healthy> {
    return report(() => this.health.checkReady());
  }
}

async function checkStorage({ storage, readModel, actor }: Runtime): Promise<void> {
  storage.check?.();
  try {
    await readModel.check();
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
    throw new Problem(503, 'unavailable', messageOf(error));
  }
}
