import { IsOptional } from 'class-validator';
import { Country, Nested, Text } from '../schema/fields';

/** An address is personal data, so an event holds it only under `personal`. */
export class Address {
  @Text(200) line1!: string;
  @IsOptional() @Text(200, { blank: true }) line2?: string;
  @Text(100) city!: string;
  @IsOptional() @Text(100, { blank: true }) region?: string;
  /** Some countries have none. */
  @Text(20, { blank: true }) postalCode!: string;
  @Country() country!: string;
}

export class Addressed {
  @Nested(Address) address!: Address;
}

export const formatAddress = ({ line1, line2, city, region, postalCode, country }: Address): string =>
  [line1, line2, city, region, postalCode, country].filter((part) => part?.trim()).join(', ');
