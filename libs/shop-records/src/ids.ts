import { derivedId, unnamedPaymentOf } from '@redress/contracts';

/** Ids outlive an erasure, so the address itself stays out of them. */
export const customerIdOf = (email: string): string => derivedId('cus', email.trim().toLowerCase());

/** Nothing ties an order with no address to any other, so it has a customer of its own. */
export const guestIdOf = (orderId: string): string => derivedId('guest', orderId);

export const isGuest = (customerId: string): boolean => customerId.startsWith('guest_');

export const isStripePayment = (id: string): boolean => /^(ch|py|pi)_\w+$/.test(id);

export const isStripeRefund = (id: string): boolean => /^(re|pyr)_\w+$/.test(id);

export const sandboxPaymentOf = (orderId: string): string => `sandbox_${orderId}`;

/** An order's payment while no file has given the gateway's id. */
export const isPlaceholder = (id: string, orderId: string): boolean =>
  id === sandboxPaymentOf(orderId) || id === unnamedPaymentOf(orderId);

/** A description for a payment whose own is not known. Two payments with one description could pass for a duplicate charge. */
export const inventedDescriptionOf = (paymentId: string): string => `Imported payment ${paymentId}`;
