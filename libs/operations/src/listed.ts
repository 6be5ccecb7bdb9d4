import type { DomainEvent, StreamKind } from '@redress/contracts';
import { Streams, type Page, type PageRequest, type Runtime } from '@redress/event-store';

/**
 * Reads a page of one of a service's lists. Only that service may catch its lists up, which it does twice a second, so
 * this may be that far behind.
 */
export function pageAsListed<State, Event extends DomainEvent, View extends object>(
  runtime: Runtime<Event>,
  kind: StreamKind<State, Event>,
  list: string,
  request: PageRequest,
  show: (state: State) => View | undefined,
): Promise<Page<View>> {
  const streams = new Streams(runtime, kind);
  return runtime.readModel.pageOfViews(list, { ...request, asListed: true }, async (id) =>
    show(await streams.load(id)),
  );
}
