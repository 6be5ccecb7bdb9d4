import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { NamedCustomer } from '@redress/api';
import { customerStream } from '@redress/customer';
import { Streams } from '@redress/event-store';
import { JsonResponse, PathId, Roles, STAFF } from '@redress/platform';
import { ReadOnlyLogs } from '../read-only-logs';

@ApiTags('operations')
@Controller('v1/operations/customers/:id')
export class CustomerNamesController {
  constructor(private readonly logs: ReadOnlyLogs) {}

  @Get()
  @Roles(...STAFF)
  @JsonResponse("Read a customer's name", NamedCustomer)
  async name(@PathId() id: string): Promise<NamedCustomer> {
    const { customer } = await this.logs.open();
    const { profile } = await new Streams(customer, customerStream).load(id);
    return { id, name: profile?.name };
  }
}
