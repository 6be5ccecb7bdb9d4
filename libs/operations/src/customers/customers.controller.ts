import { Controller, Get, Header, StreamableFile } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CustomerProfile, PageQuery, pageOf } from '@redress/api';
import { Charge, Order } from '@redress/contracts';
import { customerStream } from '@redress/customer';
import { Streams, type Page } from '@redress/event-store';
import { customerExport } from '@redress/history';
import { orderStream, ordersOf, viewOfOrder } from '@redress/orders';
import { chargeStream, chargesOfCustomer, viewOfCharge } from '@redress/payments';
import {
  ConfigError,
  JsonResponse,
  PathId,
  Problem,
  RawResponse,
  Roles,
  STAFF,
  ValidQuery,
} from '@redress/platform';
import { pageAsListed } from '../listed';
import { ReadOnlyLogs } from '../read-only-logs';
import { erasureOf } from './erasure-state';

@ApiTags('operations')
@Controller('v1/operations/customers/:id')
export class CustomersController {
  constructor(private readonly logs: ReadOnlyLogs) {}

  @Get('profile')
  @Roles(...STAFF)
  @Header('cache-control', 'no-store')
  @JsonResponse("Read a customer's profile, earlier contacts and last erasure", CustomerProfile)
  async profile(@PathId() id: string): Promise<CustomerProfile> {
    const logs = await this.logs.open();
    const { profile, recentContacts } = await new Streams(logs.customer, customerStream).load(id);
    return { id, ...profile, contacts: recentContacts, erasure: await erasureOf(logs, id) };
  }

  @Get('orders')
  @Roles(...STAFF)
  @JsonResponse("List a customer's orders with their parcels, newest first", pageOf(Order))
  async orders(@PathId() id: string, @ValidQuery(PageQuery) page: PageQuery): Promise<Page<Order>> {
    return pageAsListed((await this.logs.open()).orders, orderStream, ordersOf(id), page, viewOfOrder);
  }

  @Get('payments')
  @Roles(...STAFF)
  @JsonResponse("List a customer's payments with their refunds, newest first", pageOf(Charge))
  async payments(@PathId() id: string, @ValidQuery(PageQuery) page: PageQuery): Promise<Page<Charge>> {
    return pageAsListed(
      (await this.logs.open()).payments,
      chargeStream,
      chargesOfCustomer(id),
      page,
      viewOfCharge,
    );
  }

  @Get('export')
  @Roles('manager')
  @Header('cache-control', 'no-store')
  @RawResponse('text/plain', 'Download all that is held about a customer, for them to read')
  async export(@PathId() id: string): Promise<StreamableFile> {
    const text = await customerExport(await this.logs.open(), id).catch((error: unknown) => {
      throw error instanceof ConfigError ? new Problem(404, 'customer_not_found', error.message) : error;
    });
    return new StreamableFile(Buffer.from(text), {
      type: 'text/plain; charset=utf-8',
      disposition: 'attachment; filename="customer.txt"',
    });
  }
}
