import { Controller, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { AddressOwner, EmailAddress } from '@redress/api';
import { customerStream } from '@redress/customer';
import { Streams } from '@redress/event-store';
import { orderStream, ordersOf } from '@redress/orders';
import { JsonResponse, Problem, Roles, ValidBody } from '@redress/platform';
import { pageAsListed } from '../listed';
import { ReadOnlyLogs } from '../read-only-logs';
import { DirectoryReader } from './directory-reader';

const MAX_CANDIDATES = 20;

@ApiTags('operations')
@Controller('v1/operations/address-lookups')
export class AddressLookupsController {
  constructor(
    private readonly logs: ReadOnlyLogs,
    private readonly directory: DirectoryReader,
  ) {}

  @Post()
  @Roles('service')
  @JsonResponse(
    'Find the customer who has an email address. If several who have ordered share it, there is none',
    AddressOwner,
  )
  async lookUp(@ValidBody(EmailAddress) { email }: EmailAddress): Promise<AddressOwner> {
    const { ids, catchingUp } = await this.directory.find(email, MAX_CANDIDATES);
    if (catchingUp) throw new Problem(503, 'unavailable', 'The customers are still being read.');
    const logs = await this.logs.open();
    const customers = new Streams(logs.customer, customerStream);
    const owners = [];
    for (const id of ids) {
      // The directory also matches beginnings, and ignores accents.
      if ((await customers.load(id)).profile?.email.toLowerCase() !== email.toLowerCase()) continue;
      const { items } = await pageAsListed(
        logs.orders,
        orderStream,
        ordersOf(id),
        { limit: 1 },
        ({ facts }) => facts,
      );
      owners.push({ id, hasOrders: items.length > 0 });
    }
    const buyers = owners.filter(({ hasOrders }) => hasOrders);
    const [only, ...others] = buyers.length > 0 ? buyers : owners;
    return { customerId: others.length === 0 ? only?.id : undefined };
  }
}
