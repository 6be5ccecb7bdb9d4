import { stringify } from 'csv-stringify/sync';

/** The first row of an order in Shopify's CSV. */
export const anOrderRow = (change = {}) => ({
  Name: '#1',
  Email: 'ana@example.com',
  'Financial Status': 'paid',
  'Fulfillment Status': 'fulfilled',
  'Fulfilled at': '2025-03-26 09:00:00 +0100',
  Currency: 'EUR',
  Shipping: '5.00',
  Taxes: '0.00',
  Total: '25.00',
  'Created at': '2025-03-25 10:00:00 +0100',
  'Lineitem quantity': '1',
  'Lineitem name': 'Teapot',
  'Lineitem price': '20.00',
  'Billing Name': 'Ana Núñez',
  ...change,
});

export const aLineRow = (name, price, change = {}) => ({
  Name: '#1',
  'Lineitem quantity': '1',
  'Lineitem name': name,
  'Lineitem price': price,
  ...change,
});

export const csvOf = (...rows) =>
  stringify(rows, { header: true, columns: [...new Set(rows.flatMap(Object.keys))] });

/** The same order from Shopify's REST API. */
export const aRestOrder = (change = {}) => ({
  name: '#1',
  email: 'ana@example.com',
  billing_address: { name: 'Ana Núñez' },
  created_at: '2025-03-25T10:00:00+01:00',
  currency: 'EUR',
  financial_status: 'paid',
  fulfillment_status: 'fulfilled',
  line_items: [{ id: 7, name: 'Teapot', sku: '', quantity: 1, price: '20.00' }],
  shipping_lines: [{ price: '5.00' }],
  taxes_included: true,
  total_price: '25.00',
  fulfillments: [{ status: 'success', created_at: '2025-03-26T09:00:00+01:00' }],
  ...change,
});

/** And its charge from Stripe's. */
export const aStripeCharge = (change = {}) => ({
  object: 'charge',
  id: 'ch_1',
  payment_intent: 'pi_1',
  amount: 2500,
  amount_captured: 2500,
  amount_refunded: 0,
  currency: 'eur',
  created: 1742893200,
  status: 'succeeded',
  captured: true,
  description: 'Order #1',
  receipt_email: 'ANA@example.com',
  ...change,
});
