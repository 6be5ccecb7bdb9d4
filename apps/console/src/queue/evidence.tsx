import type { Charge, Contact, Order } from '@redress/contracts';
import type { ReactNode } from 'react';
import { ChargeRecord, ContactRecord, OrderRecord } from '../customer/records';
import { Card } from '../ui/page';

export function Evidence({
  orders,
  moreOrders,
  charges,
  moreCharges,
  incomplete,
  contacts,
}: {
  orders: Order[];
  moreOrders?: string[];
  charges: Charge[];
  moreCharges?: string[];
  incomplete?: boolean;
  contacts: Contact[];
}): ReactNode {
  return (
    <Card title="Evidence" lead="The records as they stood when this was raised.">
      <ul className="records">
        {orders.map((order) => (
          <OrderRecord key={order.id} order={order} />
        ))}
        {moreOrders && <li className="hint">There was no room for these orders: {moreOrders.join(', ')}.</li>}
        {charges.map((charge) => (
          <ChargeRecord key={charge.id} charge={charge} />
        ))}
        {moreCharges && (
          <li className="hint">There was no room for these payments: {moreCharges.join(', ')}.</li>
        )}
        {incomplete && (
          <li className="hint">Some orders or payments could not be read, and are missing here.</li>
        )}
        {contacts.map((contact, i) => (
          <ContactRecord key={i} contact={contact} />
        ))}
        {orders.length + charges.length + contacts.length === 0 &&
          !moreOrders &&
          !moreCharges &&
          !incomplete && <li className="hint">There is no order, payment or earlier contact on record.</li>}
      </ul>
    </Card>
  );
}
