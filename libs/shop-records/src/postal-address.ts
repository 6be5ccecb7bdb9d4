import { Address, InvalidInput, parse } from '@redress/contracts';

/** An address that Redress could not hand to a carrier is left out, and its record still loads. */
export function usableAddress(parts: { [Part in keyof Address]?: string }): Address | undefined {
  const { line1, line2, city, region, postalCode = '', country } = parts;
  if (!line1 || !city || !country) return undefined;
  try {
    return parse(Address, {
      line1,
      line2: line2 || undefined,
      city,
      region: region || undefined,
      postalCode,
      country: country.toUpperCase(),
    });
  } catch (error) {
    if (error instanceof InvalidInput) return undefined;
    throw error;
  }
}
