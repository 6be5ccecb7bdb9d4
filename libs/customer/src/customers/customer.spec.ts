import { DAY, plus } from '@redress/contracts';
import { NOW, given } from '@redress/testing';
import { changeAddress, customerStream, recordContact, recordProfile } from './customer';

const contact = (id, day) => (customer) =>
  recordContact(customer, id, { at: plus(NOW, day * DAY), summary: id });

it('keeps the twenty newest contacts, and brings an older one back when a correction makes room', () => {
  const many = Array.from({ length: 22 }, (_, day) => contact(`day ${day}`, day));
  const ends = (...more) => {
    const { recentContacts } = given(customerStream, 'c1').after(...many, ...more).state;
    return [recentContacts.length, recentContacts[0].summary, recentContacts.at(-1).summary];
  };
  expect(ends(contact('long ago', -9))).toEqual([20, 'day 21', 'day 2']);
  expect(ends(contact('day 21', -9))).toEqual([20, 'day 20', 'day 1']);
});

it('keeps a changed address when the shop records the customer again without one', () => {
  const profile = { name: 'Ada', email: 'ada@example.com' };
  const address = { line1: '1 Elm St', city: 'Leeds', postalCode: 'LS1', country: 'GB' };
  const { state } = given(customerStream, 'c1').after(
    (customer) => recordProfile(customer, profile),
    (customer) => changeAddress(customer, address),
    (customer) => recordProfile(customer, { ...profile, name: 'Ada L' }),
  );
  expect(state.profile).toEqual({ ...profile, name: 'Ada L', address });
});
