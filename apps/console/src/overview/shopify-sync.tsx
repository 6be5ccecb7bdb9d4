import type { FeedProgress, ShopNotice } from '@redress/api';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../api/client';
import { useShopifySync } from '../api/shopify-sync';
import { CustomerLink } from '../cases/customer-name';
import { Button } from '../ui/button';
import { Guarded } from '../ui/guarded';
import { Failure, Notice } from '../ui/notice';
import { Card, Facts } from '../ui/page';
import { moment } from '../words/quantities';

const freshnessOf = ({ caughtUpAt }: FeedProgress): string =>
  caughtUpAt ? `Up to date as of ${moment(caughtUpAt)}` : 'The first load is under way';

export function ShopifySync(): ReactNode {
  const data = useShopifySync();
  if (!data?.shop) return null;
  const { shop, orders, products, notices } = data;
  const failure = orders.failure ?? products.failure;
  return (
    <Card title="Shopify" lead={shop}>
      {failure && <Notice tone="warn">The sync is failing, so orders may be out of date. {failure}</Notice>}
      <Facts of={{ Orders: freshnessOf(orders), Products: freshnessOf(products) }} />
      {notices.map((notice) => (
        <NoticeRow key={notice.id} notice={notice} />
      ))}
    </Card>
  );
}

function NoticeRow({ notice: { id, text, customerId, at } }: { notice: ShopNotice }): ReactNode {
  const dismissing = useMutation({
    mutationFn: () => call('DELETE /v1/shopify/notices/{id}', { path: { id } }),
  });
  return (
    <div className="spread">
      <span>
        {text} {customerId && <CustomerLink id={customerId} />} <span className="hint">{moment(at)}</span>
      </span>
      <Guarded duty="dismiss">
        <Failure of={dismissing} />
        <Button busy={dismissing.isPending} onClick={() => dismissing.mutate()}>
          Seen to
        </Button>
      </Guarded>
    </div>
  );
}
