import { Claim, schemaOf } from '@redress/contracts';
import { strictly } from './strict-schema';

it('closes every object, and makes optional fields nullable', () =>
  expect(strictly(schemaOf(Claim))).toMatchObject({
    additionalProperties: false,
    required: ['reason', 'orderId', 'items', 'wants', 'exchangeFor'],
    properties: {
      reason: { type: 'string' },
      items: {
        anyOf: [{ items: { additionalProperties: false, required: ['sku', 'quantity'] } }, { type: 'null' }],
      },
    },
  }));
