import type { CaseTimeline } from '@redress/api';
import type { ReactNode } from 'react';
import { Facts } from '../ui/page';
import { duration, figure } from '../words/quantities';

function versionsIn(versions: (number | undefined)[]): string {
  const used = [...new Set(versions)].flatMap((version) => (version ? `v${version}` : []));
  return used.join(', ') || 'None';
}

function directionsIn(entries: CaseTimeline['entries']): string {
  const used = entries.flatMap(({ step }) => step?.direction ?? []);
  const versions = versionsIn(used.map(({ version }) => version));
  return used.some(({ lastKnown }) => lastKnown) ? `${versions} (a pull failed)` : versions;
}

export function Totals({ story: { entries, totals } }: { story: CaseTimeline }): ReactNode {
  return (
    <Facts
      of={{
        Took: duration(totals.spanMs),
        'Tool calls': figure(totals.toolCalls),
        'Model calls': figure(totals.modelCalls),
        Tokens: totals.modelCalls > 0 && figure(totals.inputTokens + totals.outputTokens),
        Rulebook: versionsIn(entries.map(({ rulebookVersion }) => rulebookVersion)),
        Direction: directionsIn(entries),
      }}
    />
  );
}
