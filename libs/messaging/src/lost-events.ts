import type { Rollbacks, Runtime } from '@redress/event-store';
import type { Transport } from './transport';

/**
 * An event is stored before it is published, so one that the broker has and the log lacks shows that the log went
 * back. This must run before the relay does, whose new events would hide the lost ones.
 */
export async function noticeLostEvents(
  { storage, clock, log }: Runtime,
  rollbacks: Rollbacks,
  transport: Transport,
): Promise<void> {
  const lostEventIds: string[] = [];
  for (const { id, subject } of (await transport.lastPublished?.(log.catalog.service)) ?? []) {
    const stored = await storage.events.readStream(subject, 0);
    if (!stored.some((event) => event.id === id)) lostEventIds.push(id);
  }
  if (lostEventIds.length === 0) return;
  const evidence = 'Kafka holds events that it published and no longer has.';
  await rollbacks.record({ evidence, at: clock.now(), lostEventIds });
}
