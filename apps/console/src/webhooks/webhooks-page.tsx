import type { ReactNode } from 'react';
import { useAnswer } from '../api/queries';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { Deliveries } from './deliveries';
import { Endpoints } from './endpoints';

export function WebhooksPage(): ReactNode {
  return (
    <Page title="Webhooks" lead="What your other systems are told, and whether they have heard it.">
      <Loaded query={useAnswer('GET /v1/webhook-endpoints', {})}>
        {({ items }) => (
          <>
            <Endpoints endpoints={items} />
            {items.length > 0 && <Deliveries endpoints={items} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
