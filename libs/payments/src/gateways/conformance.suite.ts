import { HOUR, plus } from '@redress/contracts';

/** `open` gives a gateway with a payment of 100.00 USD, and one whose next refund is booked and not answered. */
export const conforms = (name, open) =>
  describe(`the ${name} gateway`, () => {
    let gateway, payment, losingReply, close;
    const refund = (id, paymentId = payment) =>
      gateway.refund({ id, paymentId, amount: 1250, currency: 'USD' });
    const booked = async (paymentId = payment) => (await gateway.read(paymentId)).refunds;

    beforeEach(async () => void ({ gateway, payment, losingReply, close } = await open()));
    afterEach(() => close());

    it('holds its own charges, and not those of another gateway', () => {
      expect(gateway.holds({ id: payment, gateway: name })).toBe(true);
      expect(gateway.holds({ id: payment, gateway: 'paypal' })).toBe(false);
    });

    it('shows a refund under our id, as it answered it', async () => {
      expect(await booked()).toEqual([]);
      const { refund: answered } = await refund('r1');
      expect(answered).toMatchObject({ refundId: 'r1', amount: 1250, currency: 'USD', status: 'succeeded' });
      expect(await booked()).toEqual([answered]);
      expect(answered.paymentIds).toContain(payment);
    });

    it('pays once for each id, however often it is sent', async () => {
      for (const id of ['r1', 'r1', 'r2']) await refund(id);
      expect((await booked()).map(({ refundId }) => refundId).sort()).toEqual(['r1', 'r2']);
    });

    it('calls a lost reply unknown, and then shows the refund', async () => {
      expect(await refund('r1', losingReply)).toEqual({ kind: 'unknown' });
      expect(await booked(losingReply)).toMatchObject([{ refundId: 'r1' }]);
    });

    it('lists a refund in its own period only', async () => {
      const { createdAt } = (await refund('r1')).refund;
      const idsIn = async (from, to) => {
        const ids = [];
        for await (const { refundId } of gateway.refundsIn({ from, to })) ids.push(refundId);
        return ids;
      };
      expect(await idsIn(createdAt, plus(createdAt, HOUR))).toEqual(['r1']);
      expect(await idsIn(plus(createdAt, -HOUR), createdAt)).toEqual([]);
    });

    // The sandbox has no list of payments, so every id is one.
    if (name !== 'sandbox')
      it('never reads a payment that is not its own as having no refunds', () =>
        expect(gateway.read('PAY-123')).rejects.toMatchObject({ obstacle: 'payment_not_found' }));
  });
