import type { RemedyOfferView } from '@redress/api';
import type { NamedUnits } from '@redress/contracts';
import { unitsOf } from '@redress/contracts/browser';
import { useState, type ReactNode } from 'react';
import { call } from '../api/client';
import { Outcome } from '../ui/notice';
import { Card, Facts } from '../ui/page';
import { QuantityField } from '../ui/quantity-field';
import { TextField } from '../ui/text-field';
import { Toggle } from '../ui/toggle';
import { REMEDIES } from '../words/labels';
import { asOffer, objectOf, unitsIn } from '../words/offers';
import { Attestation } from './attestation';

export function AwaitedReturn({ caseId, offer }: { caseId: string; offer: RemedyOfferView }): ReactNode {
  const { id: offerId, orderId, returnNumber, remedy, items } = offer;
  const [parcels, setParcels] = useState(0);
  return (
    <Card
      title="Awaited return"
      lead={`Recording its arrival releases ${objectOf(asOffer(offer))}, and cannot be undone.`}
    >
      <Facts of={{ 'Return number': returnNumber, Order: orderId, Remedy: REMEDIES[remedy] }} />
      {parcels > 0 && (
        <Outcome key={parcels} justNow>
          The parcel is recorded, and the return stays open.
        </Outcome>
      )}
      {/* After a parcel the form starts afresh, with what is still awaited. */}
      <Arrival
        key={`${parcels} ${unitsIn(items)}`}
        offer={offer}
        onStillOpen={() => setParcels(parcels + 1)}
      />
      <details className="disclosure">
        <summary>Withdraw this return</summary>
        <Attestation
          duty="withdraw"
          statement="The goods are not coming back, so the offer is void. The customer is told."
          action="Withdraw the return"
          send={() => call('POST /v1/cases/{id}/withdrawals', { path: { id: caseId }, body: { offerId } })}
        />
      </details>
    </Card>
  );
}

/** A return that was withdrawn or overdue may come all the same. */
export function LateReturn({ offer }: { offer: RemedyOfferView }): ReactNode {
  const { id: offerId, orderId = '', returnNumber, items } = offer;
  const [typed, setTyped] = useState<Typed>({});
  const arrived = countedIn(items, typed).filter(({ quantity }) => quantity > 0);
  const body = { offerId, items: unitsOf(arrived) };
  return (
    <Card
      title="Closed return"
      lead="Its offer has closed, so its arrival releases nothing. It opens a ticket, on which you can offer again."
    >
      <Facts of={{ 'Return number': returnNumber, Order: orderId }} />
      <Attestation
        duty="receive"
        statement={`The goods from order ${orderId} are back: ${unitsIn(arrived) || 'none'}`}
        action="Record the late arrival"
        disabled={arrived.length === 0}
        send={() => call('POST /v1/orders/{id}/return-receipts', { path: { id: orderId }, body })}
      >
        <Quantities items={items} typed={typed} onChange={setTyped} />
      </Attestation>
    </Card>
  );
}

/** The quantities by SKU. One that has not been typed is all that is awaited. */
type Typed = Partial<Record<string, string>>;

const countedIn = (items: NamedUnits[], typed: Typed): NamedUnits[] =>
  items.map((item) => ({ ...item, quantity: Number(typed[item.sku] ?? item.quantity) }));

function Quantities({
  items,
  typed,
  onChange,
}: {
  items: NamedUnits[];
  typed: Typed;
  onChange: (typed: Typed) => void;
}): ReactNode {
  return items.map(({ sku, name, quantity }) => (
    <QuantityField
      key={sku}
      label={name}
      outOf={quantity}
      value={typed[sku] ?? String(quantity)}
      onChange={(changed) => onChange({ ...typed, [sku]: changed })}
    />
  ));
}

function Arrival({ offer, onStillOpen }: { offer: RemedyOfferView; onStillOpen: () => void }): ReactNode {
  const { id: offerId, orderId = '', items, remedy } = offer;
  const [typed, setTyped] = useState<Typed>({});
  const [isPoor, setPoor] = useState(false);
  const [note, setNote] = useState('');
  const counted = countedIn(items, typed);
  const arrived = counted.filter(({ quantity }) => quantity > 0);
  const isWhole = counted.every(({ quantity }, i) => quantity === items[i]?.quantity);
  const send = async (): Promise<void> => {
    await call('POST /v1/orders/{id}/return-receipts', {
      path: { id: orderId },
      body: {
        offerId,
        items: isWhole ? undefined : unitsOf(arrived),
        ...(isPoor && { condition: 'poor', note: note.trim() || undefined }),
      },
    });
    if (isPoor || !isWhole) onStillOpen();
  };
  return (
    <Attestation
      duty="receive"
      statement={`The goods from order ${orderId} are back${isPoor ? ' in poor condition' : ''}: ${unitsIn(arrived) || 'none'}`}
      action="Record the arrival"
      disabled={arrived.length === 0}
      send={send}
    >
      <Quantities items={items} typed={typed} onChange={setTyped} />
      <Toggle label="They are in poor condition" value={isPoor} onChange={setPoor} />
      {isPoor && (
        <TextField
          label="What is wrong, for staff only (optional)"
          maxLength={1000}
          value={note}
          onChange={setNote}
        />
      )}
      {(isPoor || !isWhole) && <p className="hint">{effectOf(remedy, isPoor)}</p>}
    </Attestation>
  );
}

function effectOf(remedy: RemedyOfferView['remedy'], isPoor: boolean): string {
  if (isPoor)
    return 'Nothing is released, and a ticket opens. To accept the goods later, record them again without this.';
  return remedy === 'exchange'
    ? 'An exchange waits until all of its goods are back.'
    : 'This part gets its share now, and the rest stays awaited.';
}
