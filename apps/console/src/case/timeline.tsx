import type { AgentStep, TimelineEntry } from '@redress/api';
import type { ReactNode } from 'react';
import { Bar } from '../ui/bar';
import { inWords, personIn } from '../words/labels';
import { clockTime, dateOf, duration, figure, moment } from '../words/quantities';
import { plainly } from '../words/sentences';

/** On a linear scale, one wait for a person would flatten every other bar. */
const barLength = (ms: number): number => Math.log1p(ms / 50);

export function Timeline({ entries }: { entries: TimelineEntry[] }): ReactNode {
  const longest = Math.max(1, ...entries.map(({ latencyMs = 0 }) => latencyMs));
  return (
    <ol className="timeline" aria-label="Events">
      {entries.map(
        ({ id, type, service, time, sentence, words, actor, latencyMs, rulebookVersion, step }, i) => (
          <li key={id} className={service}>
            <div>
              <p title={sentence}>{plainly(sentence)}</p>
              {words && (
                <p className={type === 'MessageAdded' ? 'words clipped' : 'words'} dir="auto">
                  {words}
                </p>
              )}
              <p className="hint">
                <span className="service">{inWords(service)}</span> ·{' '}
                <time dateTime={time} title={moment(time)}>
                  {dateOf(time) === dateOf(entries[i - 1]?.time ?? time) ? (
                    clockTime(time)
                  ) : (
                    <strong>{moment(time)}</strong>
                  )}
                </time>
                {/^(manager|operator|auditor):/.test(actor) && ` · ${personIn(actor)}`}
                {rulebookVersion && ` · rulebook v${rulebookVersion}`}
                {step?.direction?.version ? ` · direction v${step.direction.version}` : ''}
              </p>
              {step && <Calls step={step} />}
            </div>
            {latencyMs !== undefined && (
              <div className="latency hint">
                {duration(latencyMs)}
                <Bar share={barLength(latencyMs) / barLength(longest)} />
              </div>
            )}
          </li>
        ),
      )}
    </ol>
  );
}

function Calls({ step: { usage, tools } }: { step: AgentStep }): ReactNode {
  return (
    <>
      {usage && (
        <p className="call">
          Model <code>{usage.model}</code>: {figure(usage.inputTokens)} tokens in,{' '}
          {figure(usage.outputTokens)} out, {duration(usage.latencyMs)},{' '}
          <code>{plainly(usage.promptId)}</code>
        </p>
      )}
      {tools.map((use, i) => (
        <details key={i} className="call">
          <summary>
            Tool <code>{use.tool}</code>
          </summary>
          <h3>Arguments</h3>
          <pre tabIndex={0}>{indented(use.arguments)}</pre>
          {use.result !== undefined && (
            <>
              <h3>Result</h3>
              <pre tabIndex={0}>{indented(use.result)}</pre>
            </>
          )}
        </details>
      ))}
    </>
  );
}

/** A model's arguments need not be valid JSON, and are then shown as it wrote them. */
function indented(json: string): string {
  try {
    return JSON.stringify(JSON.parse(json), null, 2);
  } catch {
    return json;
  }
}
