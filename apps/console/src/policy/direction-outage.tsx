import type { DirectionOutage, Overview } from '@redress/api';
import type { ReactNode } from 'react';
import { useOverview } from '../api/shop';
import { Notice } from '../ui/notice';
import { inWords } from '../words/labels';
import { moment } from '../words/quantities';

const fallbackIn = ({ version }: DirectionOutage): string =>
  version === 0
    ? 'No earlier version is known, so the agent works with no direction.'
    : `The agent works with version ${version}, the last that it pulled.`;

/** While the log is still being read, the outage may be one that ended long ago. */
export function DirectionOutageNotice({
  figures: { directionOutage: outage, catchingUp },
}: {
  figures: Overview;
}): ReactNode {
  if (!outage || catchingUp) return null;
  return (
    <Notice tone="warn">
      <p>
        Pulls of the direction “{outage.key}” from {inWords(outage.source)} have failed since{' '}
        <time dateTime={outage.since}>{moment(outage.since)}</time>. {fallbackIn(outage)}{' '}
        <code>redress doctor</code> tells why.
      </p>
    </Notice>
  );
}

/** The notice for a page that has not read the overview. The outage is the same for every period. */
export function CurrentDirectionOutage(): ReactNode {
  const { data } = useOverview(1);
  return data && <DirectionOutageNotice figures={data} />;
}
