import { withLineCostsKept } from './keep-line-costs';
import { orderStream } from './order';

const boots = { sku: 'BOOT', quantity: 1, unitPrice: 10_000 };
const plain = { items: [boots], shipping: { fee: 1500 }, discount: 0, tax: 800, total: 12_300 };
const byLine = { ...plain, items: [{ ...boots, tax: 800 }], shipping: { fee: 1500, tax: 0 } };
const holding = (facts, change?) => ({ ...orderStream.initial('o1'), facts, ...change });
const refunded = { refunds: new Map([['r1', { quoteId: 'q1', amount: 10_696 }]]) };

describe('an export of a known order', () => {
  it("adds the lines' tax", () => expect(withLineCostsKept(holding(plain), byLine)).toEqual(byLine));

  it("does not forget the lines' tax", () =>
    expect(withLineCostsKept(holding(byLine), plain)).toEqual(byLine));

  it('leaves the shares on which a refund was priced', () =>
    expect(withLineCostsKept(holding(plain, refunded), byLine)).toEqual(plain));

  it('still marks a gift card and an unclear discount after a refund', () => {
    const marked = { ...plain, items: [{ ...boots, kind: 'gift_card' }], discountUnallocated: true };
    expect(withLineCostsKept(holding(plain, refunded), marked)).toEqual(marked);
  });

  it('replaces the shares where the sums have changed', () => {
    const corrected = { ...plain, tax: 0, total: 11_500 };
    expect(withLineCostsKept(holding(byLine, refunded), corrected)).toEqual(corrected);
  });
});
