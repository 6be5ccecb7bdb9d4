import { isId, isWebAddress, type Shipment } from '@redress/contracts';

const MAX_NUMBER_LENGTH = 100;

export type TrackingDetails = Pick<Shipment, 'trackingNumber' | 'trackingUrl'>;

const textsIn = (values: unknown[]): string[] =>
  values
    .flat()
    .flatMap((value) =>
      typeof value === 'string' || Number.isSafeInteger(value) ? String(value).trim() : [],
    );

/**
 * The first usable number and link, each from values or lists of them. Shops type these by hand and no rule reads
 * them, so one that is unusable is left out and the order still loads.
 */
export const trackingDetails = (numbers: unknown[], links: unknown[] = []): TrackingDetails => ({
  trackingNumber: textsIn(numbers).find((text) => text.length <= MAX_NUMBER_LENGTH && isId(text)),
  trackingUrl: textsIn(links).find(isWebAddress),
});
