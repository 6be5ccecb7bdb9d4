import type { Takeovers as Figures } from '@redress/api';
import type { ProviderError } from '@redress/contracts';
import type { ReactNode } from 'react';
import { Card } from '../ui/page';
import { counted, figure, percent } from '../words/quantities';
import { takeoverCauseIn } from '../words/takeovers';
import { Ranking } from './ranking';

function providerSaid({ code, param }: ProviderError = {}): string | undefined {
  const parts = [code && `code ${code}`, param && `parameter ${param}`].filter(Boolean);
  return parts.length > 0 ? `The provider's newest error: ${parts.join(', ')}` : undefined;
}

export function Takeovers({ takeovers: { modelTurns, count, causes } }: { takeovers: Figures }): ReactNode {
  const rows = causes.map((each) => ({
    label: takeoverCauseIn(each.cause),
    value: `${figure(each.count)} (${percent(each.count, modelTurns)})`,
    share: each.count / modelTurns,
    hint: providerSaid(each.providerError),
  }));
  return (
    <Card
      title="Playbook takeovers"
      lead={`The playbook took over ${figure(count)} of the ${counted(modelTurns, 'turn')} given to the model (${percent(count, modelTurns)}).`}
    >
      <Ranking rows={rows} none="No takeovers" />
    </Card>
  );
}
