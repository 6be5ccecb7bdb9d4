import { LAMP, delivered, type SampleCustomer } from '../shop';
import { ensureRefunded, type Stage, type Story } from '../stage';

const noor = (id: string): SampleCustomer => ({
  id: `cus_noor_${id}`,
  name: 'Noor Aziz',
  orders: [{ id, items: [LAMP], shippingFee: 0, parcels: [delivered(5)] }],
});

async function agreeOnReturn(stage: Stage, orderId: string): Promise<void> {
  await stage.say('I changed my mind about the lamp');
  ensureRefunded(await stage.say('yes'));
  await stage.ensureOrder(orderId, 'RETURN_REQUESTED');
}

export const returnedLamp: Story = {
  name: 'return',
  title: 'A lamp is sent back',
  customer: noor('ORD-1050'),
  async play(stage) {
    await agreeOnReturn(stage, 'ORD-1050');
    await stage.as.shop.submit('POST /v1/orders/{id}/return-receipts', {
      path: { id: 'ORD-1050' },
      body: {},
    });
    stage.aside('Shop', 'the lamp arrives at the warehouse');
    ensureRefunded(await stage.caseBecomes('resolved'), 3450);
    await stage.ensureOrder('ORD-1050', 'REFUNDED');
    return "The lamp's arrival authorized the refund.";
  },
};

export const withdrawnReturn: Story = {
  name: 'consent-withdrawn',
  title: 'Consent is withdrawn',
  customer: noor('ORD-1051'),
  async play(stage) {
    await agreeOnReturn(stage, 'ORD-1051');
    await stage.say('no');
    ensureRefunded(await stage.caseBecomes('handed_off'));
    await stage.ensureOrder('ORD-1051', 'DELIVERED');
    return 'The withdrawal came before the authorization, so ORD-1051 is DELIVERED again.';
  },
};
