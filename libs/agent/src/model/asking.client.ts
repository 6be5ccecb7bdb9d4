import { setTimeout as sleep } from 'node:timers/promises';
import type { Chat, ChatRequest } from './chat.client';
import { answerIn, type ModelAnswer } from './completion';
import { ModelFailure } from './failure';
import { pauseBeforeRetry } from './retries';

interface Patience {
  /** The time allowed for one call. */
  timeoutMs: number;
  /** The time allowed for all the calls, and the pauses between them. */
  budgetMs: number;
}

/** Asks, and asks again after a rate limit or a passing fault, unless the pause would use up the budget. */
export async function askModel(
  chat: Chat,
  request: ChatRequest,
  { timeoutMs, budgetMs }: Patience,
): Promise<ModelAnswer | ModelFailure> {
  const deadline = performance.now() + budgetMs;
  const msLeft = (): number => Math.max(1, deadline - performance.now());
  for (let retries = 0; ; retries += 1) {
    const body = await chat.complete(request, Math.min(timeoutMs, msLeft()));
    if (!(body instanceof ModelFailure)) return answerIn(body, request.messages.length);
    const pauseMs = pauseBeforeRetry(body, retries);
    if (pauseMs === undefined || pauseMs >= msLeft()) return body;
    await sleep(pauseMs);
  }
}
