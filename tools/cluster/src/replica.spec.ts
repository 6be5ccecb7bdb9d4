import { variablesFor } from './replica';

const gateway = { REDRESS_GATEWAY: 'stripe', STRIPE_API_KEY: 'key' };
const model = { REDRESS_MODEL: 'name', OPENAI_API_KEY: 'key' };
const everyones = { REDRESS_LOG_LEVEL: 'warn' };

it.each([
  ['payments', gateway],
  ['agent', model],
  ['customer', {}],
  ['orders', {}],
  ['policy', {}],
])('gives %s only its own secrets', (service, own) => {
  expect(variablesFor(service, { ...gateway, ...model, ...everyones })).toEqual({ ...own, ...everyones });
});
