// What an export adds to the shipments that are known. One id may mean different parcels in two files: Shopify's
// CSV has one shipment for all that was sent, and its JSON one for each parcel.
import { countBySku, type OrderFacts, type Shipment, type Units } from '@redress/contracts';
import { corrected } from './assumed-times';

const saysMoreThanAnExport = ({ kind, events, promisedBy }: Shipment): boolean =>
  kind === 'replacement' || events.length > 0 || promisedBy !== undefined;

const hasTracking = ({ trackingNumber, trackingUrl }: Shipment): boolean =>
  (trackingNumber ?? trackingUrl) !== undefined;

const isReported = ({ events }: Shipment): boolean => events.some(({ assumed }) => !assumed);

function holdsAllOf(whole: Shipment, part: Shipment, ordered: Units[]): boolean {
  const held = countBySku(whole.items ?? ordered);
  return [...countBySku(part.items ?? ordered)].every(([sku, quantity]) => quantity <= (held.get(sku) ?? 0));
}

const holdTheSame = (a: Shipment, b: Shipment, ordered: Units[]): boolean =>
  holdsAllOf(a, b, ordered) && holdsAllOf(b, a, ordered);

/** A link belongs to its number, so it is never put beside another. */
function withTrackingFrom(shipment: Shipment, other: Shipment): Shipment {
  const trackingNumber = shipment.trackingNumber ?? other.trackingNumber;
  if (trackingNumber !== (other.trackingNumber ?? trackingNumber)) return shipment;
  return {
    ...shipment,
    carrier: shipment.carrier ?? other.carrier,
    trackingNumber,
    trackingUrl: shipment.trackingUrl ?? other.trackingUrl,
  };
}

/** The known shipments stay, and take only real times and the tracking details that they lack. */
export const filledIn = (known: OrderFacts, stated: OrderFacts): Shipment[] =>
  known.shipments.map((shipment) => {
    const namesake = stated.shipments.find(({ id }) => id === shipment.id);
    return namesake ? completed(shipment, namesake, stated.items) : shipment;
  });

const completed = (known: Shipment, stated: Shipment, ordered: Units[]): Shipment =>
  holdTheSame(known, stated, ordered)
    ? { ...withTrackingFrom(known, stated), events: corrected(known.events, stated.events) }
    : known;

function updated(known: Shipment, stated: Shipment, ordered: Units[]): Shipment {
  const restated = holdTheSame(known, stated, ordered) ? withTrackingFrom(stated, known) : stated;
  if (!saysMoreThanAnExport(known)) return restated;
  if (known.kind === 'replacement' || isReported(known) || !holdsAllOf(known, stated, ordered))
    return completed(known, stated, ordered);
  // No carrier has spoken, so the export may correct the number, or say that the parcel holds less.
  return { ...restated, promisedBy: known.promisedBy, events: corrected(known.events, stated.events) };
}

/** The export's shipments, with what is known of each, and then those that only Redress knows. */
export function merged(known: OrderFacts, stated: OrderFacts): Shipment[] {
  const unstated = known.shipments.filter(({ id }) => !stated.shipments.some((each) => each.id === id));
  const kept = unstated.filter(saysMoreThanAnExport);
  // Under other ids, nothing tells which of the export's shipments are the same parcels.
  if (kept.some(({ kind }) => kind === 'original')) return filledIn(known, stated);
  const bringsNews =
    stated.status !== known.status ||
    stated.shipments.some((each) => hasTracking(each) || each.events.length > 0);
  if (!bringsNews && unstated.some((each) => each.kind === 'original' && hasTracking(each)))
    return known.shipments;
  return [
    ...stated.shipments.map((shipment) => {
      const namesake = known.shipments.find(({ id }) => id === shipment.id);
      return namesake ? updated(namesake, shipment, stated.items) : shipment;
    }),
    ...kept,
  ];
}
