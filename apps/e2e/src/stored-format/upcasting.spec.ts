import { CATALOGS } from '@redress/contracts';
import { SERVICE_CATALOGS } from '@redress/history';
import { until } from '@redress/testing';
import { Shop, ok } from '../driver';
import { OpenDeployment } from './open-deployment';

const shop = new Shop<OpenDeployment>();

beforeAll(() => shop.open((env) => new OpenDeployment(env), {}));
afterAll(() => shop.close());

const payments = () => shop.deployment.runtimes.find(({ log }) => log.catalog.service === 'payments');

/** No real event has a second version, so this invents a first one, in which `refund` was called `payout`. */
const toOldShape = ({ type, data: { refund, ...rest } }) => ({ type, data: { ...rest, payout: refund } });
const upcasters = { RefundAccepted: [({ payout, ...rest }) => ({ ...rest, refund: payout })] };

it.each(Object.values(SERVICE_CATALOGS))(
  '$service upcasts a published event as its consumers do',
  (catalog) => {
    for (const type of Object.keys(catalog.published))
      expect(catalog.upcasters[type]).toBe(CATALOGS[catalog.service].upcasters[type]);
  },
);

it('gives an event of an old version one meaning in load, consumer, rebuild and audit', async () => {
  const { deployment } = shop;
  const { order, conversation } = await shop.earbudsOnOffer();
  const { log } = payments();
  const append = log.append.bind(log);
  log.append = (stream, head, events, provenance) => {
    const asStored = events.map((event) => (event.type === 'RefundAccepted' ? toOldShape(event) : event));
    return append(stream, head, asStored, provenance);
  };
  await deployment.relayOf('payments').stop();
  await conversation.approve();
  await deployment.records('RefundAccepted');
  expect(await deployment.findings()).not.toEqual([]);

  await deployment.kill();
  Object.assign(CATALOGS.payments.upcasters, upcasters);
  await deployment.start();

  // The port has changed.
  shop.auditor = await shop.as('auditor');
  const refund = { amount: 8640, status: 'succeeded', gatewayId: order.charge.refunds[0].id };
  expect(await order.ledgerWith('succeeded')).toMatchObject([refund]);
  await order.becomes('REFUNDED');
  const told = async () => (await ok(shop.auditor.get(conversation.route))).refunds;
  await until('the receipt', async () => (await told())[0]?.gatewayId);
  expect(await told()).toMatchObject([refund]);
  await payments().readModel.rebuild();
  expect(await order.ledgerWith('succeeded')).toMatchObject([refund]);
  expect(await deployment.findings()).toEqual([]);
  expect((await deployment.events()).filter(({ type }) => type === 'RefundAccepted')).toMatchObject([
    { schemaVersion: 1, data: { payout: refund } },
  ]);
});
