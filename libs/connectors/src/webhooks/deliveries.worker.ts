import { setMaxListeners } from 'node:events';
import { Injectable } from '@nestjs/common';
import { SECOND, Wait } from '@redress/contracts';
import { PollingLoop, Runtime, type Background } from '@redress/event-store';
import { inOrderByKey } from '@redress/messaging';
import type { ConnectorsEvent } from '../events';
import { dueTo, isAccepted, recordAttempt, type Answer, type Delivery } from './delivery';
import { SHOP, secretsAt, switchEndpoint, type Endpoint } from './endpoint';
import { WebhookClient } from './webhook.client';
import { Deliveries, EndpointStore } from './webhooks.store';

const AT_ONCE = 8;
const GONE = 410;
const OVERLOADED = [429, 502, 504];
const REST_WHEN_OVERLOADED_MS = 10 * SECOND;
const REST_AFTER_FAILURE_MS = SECOND;

function restAfter(answer: Answer): number {
  const isOverloaded = OVERLOADED.includes(answer.httpStatus ?? 0);
  return answer.retryAfterMs ?? (isOverloaded ? REST_WHEN_OVERLOADED_MS : REST_AFTER_FAILURE_MS);
}

/** Sends what is due. Each endpoint has a lane of its own, where a shared pool would fill with a dead one's attempts. */
@Injectable()
export class DeliveriesWorker implements Background {
  private readonly lanes = new Map<string, Promise<void>>();
  private readonly rests = new Map<string, Wait[]>();
  private readonly stopping = new AbortController();
  private readonly loop: PollingLoop;

  constructor(
    private readonly runtime: Runtime<ConnectorsEvent>,
    private readonly endpoints: EndpointStore,
    private readonly deliveries: Deliveries,
    private readonly client: WebhookClient,
  ) {
    this.loop = new PollingLoop(runtime.logger.child({ worker: 'webhooks' }), () => this.openLanes());
    setMaxListeners(0, this.stopping.signal);
    deliveries.onChange(() => this.loop.wake());
    runtime.runInBackground(this);
  }

  start(): void {
    this.loop.start();
  }

  /** An attempt that is cut short is not counted, and is made again after the next start. */
  async stop(): Promise<void> {
    await this.loop.stop();
    this.stopping.abort();
    await Promise.all(this.lanes.values());
  }

  /** Staff who send a delivery again expect the endpoint to work now. */
  endRest(endpointId: string): void {
    this.rests.delete(endpointId);
  }

  private async openLanes(): Promise<void> {
    const { storage, logger } = this.runtime;
    for (const { id } of (await this.endpoints.all()).values()) {
      if (this.lanes.has(id) || (await this.dueNow(id)).length === 0) continue;
      const lane = storage.locks
        .tryWith(`endpoint-${id}`, () => this.drain(id))
        .then(
          () => undefined,
          (error: unknown) => logger.warn({ err: error, endpointId: id }, 'webhooks could not be sent'),
        )
        .finally(() => this.lanes.delete(id));
      this.lanes.set(id, lane);
    }
  }

  /** The endpoint, unless it is removed, off or resting. */
  private async ready(endpointId: string): Promise<Endpoint | undefined> {
    const endpoint = (await this.endpoints.all()).get(endpointId);
    return endpoint?.enabled && !this.isResting(endpointId) && !this.stopping.signal.aborted
      ? endpoint
      : undefined;
  }

  private isResting(endpointId: string): boolean {
    const now = this.runtime.clock.now();
    const rests = this.rests.get(endpointId)?.filter((rest) => !rest.isOver(now)) ?? [];
    this.rests.set(endpointId, rests);
    return rests.length > 0;
  }

  private async dueNow(endpointId: string): Promise<string[]> {
    const { readModel, clock } = this.runtime;
    return (await this.ready(endpointId)) ? readModel.upTo(dueTo(endpointId), clock.now(), AT_ONCE) : [];
  }

  private async drain(endpointId: string): Promise<void> {
    for (let ids; (ids = await this.dueNow(endpointId)).length > 0;) {
      const batch = await Promise.all(ids.map((id) => this.deliveries.load(id)));
      await inOrderByKey(
        batch,
        ({ queued }) => queued?.customerId ?? '',
        (each) => this.attempt(endpointId, each),
      );
    }
  }

  private async attempt(endpointId: string, { id, queued }: Delivery): Promise<void> {
    const endpoint = await this.ready(endpointId);
    if (!endpoint) return;
    const { signal } = this.stopping;
    const { clock } = this.runtime;
    const body = queued?.personal?.text;
    const answer =
      body === undefined
        ? { error: 'The message was erased with its customer' }
        : await this.client.post(
            { url: endpoint.url, secrets: secretsAt(endpoint, clock.now()), id, body },
            signal,
          );
    if (signal.aborted && !isAccepted(answer)) return;
    if (!isAccepted(answer))
      this.rests.set(endpointId, [
        ...(this.rests.get(endpointId) ?? []),
        new Wait(clock.now(), restAfter(answer)),
      ]);
    await this.deliveries.proceed(id, (delivery, now) => recordAttempt(delivery, answer, now, Math.random()));
    if (answer.httpStatus === GONE)
      await this.endpoints.proceed(SHOP, (all) => switchEndpoint(all, endpoint.id, false));
  }
}
