import {
  compareTimes,
  sameData,
  withEntry,
  type Address,
  type Contact,
  type Decision,
  type Profile,
  type StreamKind,
} from '@redress/contracts';
import type { CustomerEvent } from '../events';

export interface Customer {
  id: string;
  profile?: Profile;
  contacts: ReadonlyMap<string, Contact>;
  /** The latest contacts, newest first. */
  recentContacts: Contact[];
}

const RECENT_CONTACTS = 20;

export const customerStream: StreamKind<Customer, CustomerEvent> = {
  name: 'customer',
  initial: (id) => ({ id, contacts: new Map(), recentContacts: [] }),
  evolve,
  customerOf: ({ id }) => id,
};

function evolve(customer: Customer, { type, data }: CustomerEvent): Customer {
  if (type === 'ProfileRecorded') return { ...customer, profile: data.personal };
  if (type !== 'ContactRecorded' || !data.personal) return customer;
  const contact = { orderId: data.orderId, at: data.at, summary: data.personal.text };
  const contacts = withEntry(customer.contacts, data.contactId, contact);
  // Only a corrected contact can make room for an older one.
  const candidates = customer.contacts.has(data.contactId)
    ? [...contacts.values()]
    : [...customer.recentContacts, contact];
  const recentContacts = candidates.sort((a, b) => compareTimes(b.at, a.at)).slice(0, RECENT_CONTACTS);
  return { ...customer, contacts, recentContacts };
}

/** A profile with no address leaves the one that is known. */
export function recordProfile({ profile: known }: Customer, stated: Profile): Decision<CustomerEvent> {
  const profile = stated.address || !known?.address ? stated : { ...stated, address: known.address };
  return known && sameData(known, profile) ? [] : [{ type: 'ProfileRecorded', data: { personal: profile } }];
}

/** A customer who is not on record, or was erased, is not stored for the sake of an address. */
export const changeAddress = (customer: Customer, address: Address): Decision<CustomerEvent> =>
  customer.profile ? recordProfile(customer, { ...customer.profile, address }) : [];

export function recordContact(
  { contacts }: Customer,
  contactId: string,
  contact: Contact,
): Decision<CustomerEvent> {
  const known = contacts.get(contactId);
  if (known && sameData(known, contact)) return [];
  const { orderId, at, summary } = contact;
  return [{ type: 'ContactRecorded', data: { contactId, orderId, at, personal: { text: summary } } }];
}
