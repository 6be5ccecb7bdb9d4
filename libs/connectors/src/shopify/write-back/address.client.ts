// Both changes overwrite an address, so a repeat does no harm.
import { Id, Nested, type Address } from '@redress/contracts';
import { Node, Words, type ShopifyClient } from '@redress/shopify';
import { IsOptional } from 'class-validator';
import { ADDRESSEE, Addressee, readStanding, refusalIfUnderWay, type MailingAddress } from './order.client';
import { DONE, ERRORS, LeftToStaff, change, type Progress, type Writing } from './writing.client';

const UPDATE_ORDER = `mutation ($input: OrderInput!) { result: orderUpdate(input: $input) { ${ERRORS} } }`;

const FIND_CUSTOMER = `query ($email: String!) {
  customer: customerByIdentifier(identifier: { emailAddress: $email }) { id firstName lastName defaultAddress { id ${ADDRESSEE} } }
}`;

const UPDATE_ADDRESS = `mutation ($customerId: ID!, $addressId: ID!, $address: MailingAddressInput!) {
  result: customerAddressUpdate(customerId: $customerId, addressId: $addressId, address: $address) { ${ERRORS} }
}`;

const CREATE_ADDRESS = `mutation ($customerId: ID!, $address: MailingAddressInput!) {
  result: customerAddressCreate(customerId: $customerId, address: $address, setAsDefault: true) { ${ERRORS} }
}`;

class SavedAddress extends Addressee {
  @Id() id!: string;
}

class Customer extends Node {
  @IsOptional() @Words() firstName?: string;
  @IsOptional() @Words() lastName?: string;
  @IsOptional() @Nested(SavedAddress) defaultAddress?: SavedAddress;
}

class CustomerFound {
  @IsOptional() @Nested(Customer) customer?: Customer;
}

/** Shopify replaces the whole address, so the name and the phone number are sent again. */
function inputOf(
  address: Address | undefined,
  { firstName, lastName, company, phone }: Addressee = {},
): MailingAddress {
  if (!address) throw new LeftToStaff('The new address has been erased.');
  const {
    line1: address1,
    line2: address2 = '',
    city,
    region = '',
    postalCode: zip,
    country: countryCode,
  } = address;
  const province = /^[A-Z\d-]{0,5}$/.test(region) ? { provinceCode: region } : { province: region };
  return { firstName, lastName, company, phone, address1, address2, city, zip, countryCode, ...province };
}

const isAlready = (held: MailingAddress = {}, wanted: MailingAddress): boolean =>
  (['address1', 'address2', 'city', 'zip', 'countryCode'] as const).every(
    (part) => (held[part] ?? '').toLowerCase() === wanted[part]?.toLowerCase(),
  );

export async function readdressOrder(writing: Writing): Promise<Progress> {
  const { shopify, action, orderId: id } = writing;
  const order = await readStanding(writing);
  const shippingAddress = inputOf(action.address, order.shippingAddress);
  const refusal = refusalIfUnderWay(order);
  // The order may have left since a call whose answer was lost.
  if (refusal) return isAlready(order.shippingAddress, shippingAddress) ? DONE : refusal;
  await change(shopify, UPDATE_ORDER, { input: { id, shippingAddress } });
  return DONE;
}

export async function readdressCustomer(
  shopify: ShopifyClient,
  email?: string,
  to?: Address,
): Promise<Progress> {
  const customer = email && (await shopify.query(CustomerFound, FIND_CUSTOMER, { email })).customer;
  if (!customer) throw new LeftToStaff("No customer in Shopify has this customer's email address.");
  const { id: customerId, defaultAddress } = customer;
  const address = inputOf(to, defaultAddress ?? customer);
  if (defaultAddress)
    await change(shopify, UPDATE_ADDRESS, { customerId, addressId: defaultAddress.id, address });
  else await change(shopify, CREATE_ADDRESS, { customerId, address });
  return DONE;
}
