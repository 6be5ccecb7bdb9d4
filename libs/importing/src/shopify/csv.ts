import { MAX_LINES, isCurrency, unitsOf, type Address } from '@redress/contracts';
import {
  BadRecord,
  SHOPIFY_PAYMENTS,
  codeOf,
  isPaidInFull,
  isShopifyPayments,
  isStripePayment,
  recordFrom,
  recordOf,
  skuOf,
  usableAddress,
  type Assumptions,
  type Line,
  type PaidThrough,
  type ShopRecord,
  type ShopifyOrder,
} from '@redress/shop-records';
import { rowsOf, type Header, type Row } from '../files/csv';
import type { TextFile } from '../files/text';
import { Sheet } from './sheet';

const SAMPLE_ROWS = 2000;
const SAMPLE_CHUNKS = 32;
const GIFT_CARD = /gift[ -]?(card|certificate|voucher)/i;

/** The order's own columns are in the first, and each has one line. */
type Rows = [Row, ...Row[]];

export async function* shopifyCsv(
  file: TextFile,
  header: Header,
  assumptions: Assumptions,
): AsyncGenerator<ShopRecord> {
  let sheet: Sheet | undefined;
  let open: Rows | undefined;
  for await (const batch of withLongFirst(rowsOf(file, header))) {
    const names = sheet ? undefined : batch.shift();
    if (names) sheet = new Sheet(names, batch, assumptions);
    for (const row of batch) {
      if (!sheet || sheet.isHeader(row)) continue;
      if (open && continues(sheet, open[0], row)) {
        if (open.length <= MAX_LINES) open.push(row);
        continue;
      }
      if (open) yield readOrder(sheet, open, assumptions);
      open = [row];
    }
  }
  if (sheet && open) yield readOrder(sheet, open, assumptions);
}

/** The first batch is the sample that shows the file's notation. */
async function* withLongFirst(batches: AsyncIterable<Row[]>): AsyncGenerator<Row[]> {
  const sample: Row[][] = [];
  let isSampling = true;
  for await (const batch of batches) {
    sample.push(batch);
    isSampling &&= sample.length < SAMPLE_CHUNKS && sample.flat().length < SAMPLE_ROWS;
    if (!isSampling) yield sample.splice(0).flat();
  }
  yield sample.flat();
}

function continues(sheet: Sheet, first: Row, row: Row): boolean {
  const name = sheet.text(row, 'Name');
  if (name !== '') return name === sheet.text(first, 'Name');
  return sheet.text(row, 'Total') === '' && sheet.text(row, 'Lineitem name') !== '';
}

function readOrder(sheet: Sheet, rows: Rows, assumptions: Assumptions): ShopRecord {
  const [first] = rows;
  const origin = { place: `row ${first.number}`, noun: 'order', id: sheet.text(first, 'Name') };
  return recordFrom(origin, () => {
    const order = orderIn(sheet, rows);
    return { id: order.name, ...recordOf(order, assumptions) };
  });
}

function orderIn(sheet: Sheet, rows: Rows): ShopifyOrder {
  const [row] = rows;
  for (const each of rows) sheet.checkWidth(each);
  const name = sheet.id(row, 'Name') ?? sheet.missing(row, 'Name');
  if (rows.length > MAX_LINES) throw new BadRecord(`it has more than ${MAX_LINES} lines`);
  if (sheet.text(row, 'Total') === '')
    throw new BadRecord(
      "Total is empty. An order's rows must be together, with the one that has its Total first",
    );
  const currency = sheet.text(row, 'Currency').toUpperCase() || sheet.missing(row, 'Currency');
  if (!isCurrency(currency)) throw new BadRecord('Currency is not an ISO 4217 code, such as USD');

  const salesTax = sheet.amount(row, 'Taxes', currency) ?? 0;
  const lines = rows.map((each) => lineIn(sheet, each, currency, salesTax > 0));
  const sent = lines.filter(({ isSent, quantity }) => isSent && quantity > 0);
  const fulfilmentStatus = sheet.text(row, 'Fulfillment Status');
  const financialStatus = sheet.text(row, 'Financial Status') || sheet.missing(row, 'Financial Status');
  const createdAt = sheet.time(row, 'Created at') ?? sheet.missing(row, 'Created at');
  const paidAt = sheet.time(row, 'Paid at');
  const total = sheet.amount(row, 'Total', currency) ?? 0;
  const refunded = sheet.amount(row, 'Refunded Amount', currency) ?? 0;
  const paidThrough = paidThroughIn(sheet, row);
  const id = isPaidInFull(financialStatus) ? paymentIdOf(paidThrough) : undefined;
  const gateway = paidThrough.gateways.some(isShopifyPayments) ? SHOPIFY_PAYMENTS : undefined;
  return {
    name,
    email: sheet.text(row, 'Email'),
    customerName: sheet.text(row, 'Billing Name') || sheet.text(row, 'Shipping Name'),
    createdAt,
    paidAt,
    cancelled: sheet.time(row, 'Cancelled at') !== undefined,
    financialStatus,
    fulfilmentStatus,
    shippingMethod: sheet.text(row, 'Shipping Method'),
    shippingAddress: addressIn(sheet, row),
    currency,
    lines,
    subtotal: sheet.amount(row, 'Subtotal', currency),
    discount: sheet.amount(row, 'Discount Amount', currency) ?? 0,
    shipping: sheet.amount(row, 'Shipping', currency) ?? 0,
    tax: salesTax,
    duties: sheet.amount(row, 'Duties', currency) ?? 0,
    total,
    fulfilments:
      sent.length > 0 || codeOf(fulfilmentStatus) === 'fulfilled'
        ? [
            {
              at: sheet.time(row, 'Fulfilled at'),
              items: unitsOf(sent),
            },
          ]
        : [],
    captures:
      id === undefined ? [] : [{ id, gateway, amount: total, currency, at: paidAt ?? createdAt, refunded }],
    paidThrough,
    refunded,
  };
}

function lineIn(sheet: Sheet, row: Row, currency: string, isOrderTaxed: boolean): Line & { isSent: boolean } {
  const name = sheet.text(row, 'Lineitem name') || sheet.missing(row, 'Lineitem name');
  return {
    sku: skuOf(sheet.id(row, 'Lineitem sku'), name),
    name: name.slice(0, 300),
    quantity: sheet.quantity(row, 'Lineitem quantity') ?? sheet.missing(row, 'Lineitem quantity'),
    unitPrice: sheet.amount(row, 'Lineitem price', currency) ?? sheet.missing(row, 'Lineitem price'),
    ownDiscount: sheet.amount(row, 'Lineitem discount', currency) ?? 0,
    tax: isOrderTaxed && sheet.isFalse(row, 'Lineitem taxable') ? 0 : undefined,
    kind: kindIn(sheet, row, name),
    isSent: codeOf(sheet.text(row, 'Lineitem fulfillment status')) === 'fulfilled',
  };
}

/** The CSV marks neither a tip nor a gift card, so their names must tell. */
function kindIn(sheet: Sheet, row: Row, name: string): Line['kind'] {
  if (name === 'Tip' && sheet.text(row, 'Lineitem sku') === '') return 'tip';
  const isGiftCard = GIFT_CARD.test(name) && sheet.isFalse(row, 'Lineitem requires shipping');
  return isGiftCard ? 'gift_card' : undefined;
}

const addressIn = (sheet: Sheet, row: Row): Address | undefined =>
  usableAddress({
    line1: sheet.text(row, 'Shipping Address1'),
    line2: sheet.text(row, 'Shipping Address2'),
    city: sheet.text(row, 'Shipping City'),
    region: sheet.text(row, 'Shipping Province'),
    // Shopify writes an apostrophe first, so that a spreadsheet keeps a leading zero.
    postalCode: sheet.text(row, 'Shipping Zip').replace(/^'/, ''),
    country: sheet.text(row, 'Shipping Country'),
  });

const paidThroughIn = (sheet: Sheet, row: Row): PaidThrough => ({
  gateways: sheet.text(row, 'Payment Method').split('+'),
  references: (['Payment References', 'Payment Reference', 'Payment ID'] as const).flatMap((column) =>
    sheet.text(row, column).split(/[\s+,;]+/),
  ),
});

/** The CSV does not say how much each of several payments took, so only a single one is of use. */
function paymentIdOf({ gateways, references }: PaidThrough): string | undefined {
  const [id, ...further] = new Set(references.filter(isStripePayment));
  return further.length > 0 || gateways.length > 1 ? undefined : id;
}
