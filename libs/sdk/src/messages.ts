import type { Channel, INBOUND, OUTBOUND } from '@redress/contracts/browser';

type MessageOn<Each, Attributes> =
  Each extends Channel<infer Data, infer Type>
    ? { specversion: '1.0'; id: string; source: string; type: Type; data: Data } & Attributes
    : never;

/** A CloudEvent that another system publishes to Redress on Kafka. Its `type` tells the shape of its `data`. */
export type InboundMessage = MessageOn<(typeof INBOUND)[number], unknown>;

/** A CloudEvent from Redress, on Kafka or by webhook. A later release may add types. */
export type OutboundMessage = MessageOn<
  (typeof OUTBOUND)[number],
  { time: string; customerid: string; caseid?: string }
>;
