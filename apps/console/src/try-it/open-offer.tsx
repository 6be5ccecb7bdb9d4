import type { ConsentAnswer, RemedyOfferView } from '@redress/api';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../api/client';
import { OfferLines } from '../queue/offer-lines';
import { Button } from '../ui/button';
import { Failure } from '../ui/notice';
import { REMEDIES } from '../words/labels';
import { asOffer, objectOf } from '../words/offers';

export function OpenOffer({
  caseId,
  offer,
  token,
  onAnswered,
}: {
  caseId: string;
  offer: RemedyOfferView;
  token: string;
  onAnswered: () => void;
}): ReactNode {
  const { id: offerId, terms, remedy, address } = offer;
  const answering = useMutation({
    mutationFn: (decision: ConsentAnswer['decision']) =>
      call(
        'POST /v1/cases/{id}/consent',
        { path: { id: caseId }, body: { offerId, decision, terms } },
        token,
      ),
    onSuccess: onAnswered,
  });
  return (
    <div className="open-offer stack" role="group" aria-label="The offer">
      <h3>Offer: {REMEDIES[remedy]}</h3>
      <OfferLines offer={asOffer(offer)} address={address} />
      <div className="row">
        <Button className="primary" busy={answering.isPending} onClick={() => answering.mutate('approve')}>
          Approve {objectOf(asOffer(offer))}
        </Button>
        <Button busy={answering.isPending} onClick={() => answering.mutate('decline')}>
          Decline
        </Button>
      </div>
      <Failure of={answering} />
    </div>
  );
}
