import { Catch, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import { isId } from '@redress/contracts';
import { Runtime } from '@redress/event-store';
import { Problem, actorOf, principalOf, sendProblem } from '@redress/platform';
import type { FastifyRequest } from 'fastify';
import { Remedies } from '../remedies/remedies.store';
import { recordBlocked } from './deciding';

/** The guard has already said no. This puts the attempt on the exception's record before the 403 goes out. */
@Catch(Problem)
export class BlockedDecisionsFilter implements ExceptionFilter {
  constructor(
    private readonly runtime: Runtime,
    private readonly remedies: Remedies,
  ) {}

  async catch(problem: Problem, host: ArgumentsHost): Promise<void> {
    const http = host.switchToHttp();
    const { logger } = this.runtime;
    if (problem.status === 403) {
      await this.record(http.getRequest()).catch((error: unknown) =>
        logger.error({ err: error }, 'a blocked decision was not recorded'),
      );
    }
    sendProblem(problem, http.getResponse(), logger);
  }

  private async record(request: FastifyRequest<{ Params: { id: string } }>): Promise<void> {
    const { id } = request.params;
    const actor = actorOf(principalOf(request));
    this.runtime.logger.warn({ actor }, 'someone who is no manager tried to decide an exception');
    const holder = isId(id) ? await this.remedies.holderOf(id) : undefined;
    if (holder)
      await this.remedies.decide(holder.customerId, { actor }, (remedies) =>
        recordBlocked(remedies, id, actor),
      );
  }
}
