import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Problem } from '@redress/platform';
import type { FastifyRequest } from 'fastify';
import { RateLimiterMemory } from 'rate-limiter-flexible';

const REQUESTS_PER_MINUTE = 30;

/** Limits the routes that take no token, by network address. Each process counts for itself. */
@Injectable()
export class StrangersGuard implements CanActivate {
  private readonly limiter = new RateLimiterMemory({ points: REQUESTS_PER_MINUTE, duration: 60 });

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const { headers, ip } = context.switchToHttp().getRequest<FastifyRequest>();
    // The last entry is the nearest proxy's word. The client may have written the others.
    const address = headers['x-forwarded-for']?.toString().split(',').at(-1)?.trim() ?? ip;
    if ((await this.limiter.penalty(address)).consumedPoints <= REQUESTS_PER_MINUTE) return true;
    throw new Problem(429, 'rate_limited', 'Too many tries. Wait a minute.', { 'retry-after': '60' });
  }
}
