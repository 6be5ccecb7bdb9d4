import type { Estimate } from '@redress/api';
import type { ReactNode } from 'react';
import { Notice } from '../ui/notice';
import { DENIALS, groundsIn } from '../words/labels';
import { OfferLines } from './offer-lines';

/** What a draft would come to, before anything is sent. */
export function OfferPrice({ estimate: { offer, grounds, denial } }: { estimate: Estimate }): ReactNode {
  return (
    <div className="stack" role="group" aria-label="Price" aria-live="polite">
      {denial && <Notice tone="warn">This cannot be offered. {DENIALS[denial.code]}.</Notice>}
      {offer && <OfferLines offer={offer} />}
      {grounds.length > 0 && (
        <Notice tone="warn">
          A manager must grant this first, and the customer sees nothing until then. {groundsIn(grounds)}.
        </Notice>
      )}
    </div>
  );
}
