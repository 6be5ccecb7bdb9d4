import { SpanKind } from '@opentelemetry/api';
import { traced } from '@redress/event-store';
import type { FastifyInstance } from 'fastify';
import type { Settings } from '../config/settings';

/** Exports spans over OTLP if an endpoint is set. Answers a function that sends the last of them. */
export async function startTracing(settings: Settings, serviceName: string): Promise<() => Promise<void>> {
  if (!settings.url('OTEL_EXPORTER_OTLP_ENDPOINT')) return () => Promise.resolve();
  const { OTLPTraceExporter } = await import('@opentelemetry/exporter-trace-otlp-http');
  const { resourceFromAttributes } = await import('@opentelemetry/resources');
  const { BatchSpanProcessor, NodeTracerProvider } = await import('@opentelemetry/sdk-trace-node');
  const provider = new NodeTracerProvider({
    resource: resourceFromAttributes({
      'service.name': settings.optional('OTEL_SERVICE_NAME') ?? serviceName,
    }),
    spanProcessors: [new BatchSpanProcessor(new OTLPTraceExporter())],
  });
  provider.register();
  // A collector that is down must not turn a clean stop into a failure.
  return () => provider.shutdown().catch(() => undefined);
}

/** Each write starts a trace, or continues its caller's. Reads are left out, since clients poll. */
export function traceWrites(fastify: FastifyInstance): void {
  fastify.addHook('preHandler', ({ method, routeOptions, headers }, reply, handle) => {
    if (method === 'GET') {
      handle();
      return;
    }
    void traced(
      `${method} ${routeOptions.url ?? ''}`,
      headers.traceparent,
      { kind: SpanKind.SERVER },
      () =>
        new Promise((answered) => {
          reply.raw.once('close', answered);
          handle();
        }),
    );
  });
}
