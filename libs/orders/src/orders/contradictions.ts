import { countBySku, sum, type FieldError, type OrderFacts } from '@redress/contracts';

/** What is wrong between the fields of an order whose fields are each valid. */
export function contradictionsIn(order: OrderFacts): FieldError[] {
  return [...moneyErrors(order), ...lineErrors(order), ...shipmentErrors(order)];
}

function moneyErrors({ items, discount, shipping, tax, taxIncluded, total }: OrderFacts): FieldError[] {
  const goods = sum(items.map((item) => item.unitPrice * item.quantity));
  if (discount > goods + shipping.fee) {
    return [
      { field: 'discount', message: `must not exceed the items and shipping, ${goods + shipping.fee}` },
    ];
  }
  const expected = goods - discount + shipping.fee + (taxIncluded ? 0 : tax);
  if (total !== expected) {
    const working = `items ${goods} - discount ${discount} + shipping ${shipping.fee}${taxIncluded ? '' : ` + tax ${tax}`}`;
    return [{ field: 'total', message: `must be ${expected} (${working}), not ${total}` }];
  }
  return tax > total
    ? [{ field: 'tax', message: `must not exceed the total that includes it, ${total}` }]
    : [];
}

function lineErrors({ items, shipping, discount, tax }: OrderFacts): FieldError[] {
  const errors = items.flatMap(({ unitPrice, quantity, discount: own = 0 }, i) =>
    own > unitPrice * quantity
      ? [
          {
            field: `items[${i}].discount`,
            message: `must not exceed the line's price, ${unitPrice * quantity}`,
          },
        ]
      : [],
  );
  const discounts = sum(items.map((item) => item.discount ?? 0));
  if (discounts > discount)
    errors.push({
      field: 'discount',
      message: `must be at least the lines' discounts, ${discounts}, not ${discount}`,
    });
  const taxes = sum([...items, shipping].map((part) => part.tax ?? 0));
  if (taxes > tax)
    errors.push({
      field: 'tax',
      message: `must be at least the tax of the lines and shipping, ${taxes}, not ${tax}`,
    });
  return errors;
}

function shipmentErrors({ items, shipments }: OrderFacts): FieldError[] {
  const ordered = countBySku(items);
  return shipments.flatMap((shipment, i) => {
    if (shipments.findIndex(({ id }) => id === shipment.id) < i) {
      return [{ field: `shipments[${i}].id`, message: `repeats ${shipment.id}` }];
    }
    return [...countBySku(shipment.items ?? [])]
      .filter(([sku, quantity]) => quantity > (ordered.get(sku) ?? 0))
      .map(([sku]) => ({
        field: `shipments[${i}].items`,
        message: `holds more of ${sku} than the order does`,
      }));
  });
}
