import {
  compareTimes,
  sameData,
  withEntry,
  type Contact,
  type CustomerEvent,
  type Decision,
  type Profile,
  type StreamKind,
} from '@redress/contracts';

export interface Customer {
  id: string;
  profile?: Profile;
  contacts: ReadonlyMap<string, Contact>;
}

export const customerStream: StreamKind<Customer, CustomerEvent> = {
  name: 'customer',
  initial: (id) => ({ id, contacts: new Map() }),
  evolve,
  customerOf: ({ id }) => id,
};

function evolve(customer: Customer, { type, data }: CustomerEvent): Customer {
  if (type === 'ProfileRecorded') return { ...customer, profile: data.personal };
  if (type !== 'ContactRecorded' || !data.personal) return customer;
  const contact = { orderId: data.orderId, at: data.at, summary: data.personal.text };
  return { ...customer, contacts: withEntry(customer.contacts, data.contactId, contact) };
}

export function recordProfile({ profile: known }: Customer, profile: Profile): Decision<CustomerEvent> {
  return known && sameData(known, profile) ? [] : [{ type: 'ProfileRecorded', data: { personal: profile } }];
}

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

const RECENT_CONTACTS = 20;

export const recentContacts = ({ contacts }: Customer): Contact[] =>
  [...contacts.values()].sort((a, b) => compareTimes(b.at, a.at)).slice(0, RECENT_CONTACTS);
