// The trace context rides in each event's envelope, so a trace survives the log, Kafka and a restart.
// With no OpenTelemetry SDK registered, all of this does nothing.
import {
  ROOT_CONTEXT,
  SpanStatusCode,
  context,
  propagation,
  trace,
  type SpanOptions,
} from '@opentelemetry/api';

export function currentTraceparent(): string | undefined {
  const carrier: { traceparent?: string } = {};
  propagation.inject(context.active(), carrier);
  return carrier.traceparent;
}

/** Runs `work` in a span under `traceparent`, or in a new trace. Without an SDK it spares even the empty span. */
export function traced<T>(
  name: string,
  traceparent: unknown,
  options: SpanOptions,
  work: () => Promise<T>,
): Promise<T> {
  if (propagation.fields().length === 0) return work();
  const parent = propagation.extract(ROOT_CONTEXT, { traceparent });
  return trace.getTracer('redress').startActiveSpan(name, options, parent, async (span) => {
    try {
      return await work();
    } catch (error) {
      span.setStatus({ code: SpanStatusCode.ERROR });
      throw error;
    } finally {
      span.end();
    }
  });
}

export function tagSpanWithCase(caseId: string | undefined): void {
  if (caseId !== undefined) trace.getActiveSpan()?.setAttribute('redress.case.id', caseId);
}
