import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { Id } from '@redress/contracts';
import { Runtime, type Page } from '@redress/event-store';
import { Answers, PageQuery, Roles, ValidQuery, pageOf } from '@redress/platform';

export class ErasedCustomer {
  @Id() customerId!: string;
}

/** A `PUT` stores an erased customer again, so whatever sends old records asks here whom to leave out. */
@ApiTags('customers')
@Controller('v1/customers/erasures')
export class ErasuresController {
  constructor(private readonly runtime: Runtime) {}

  @Get()
  @Roles('service')
  @Answers('List the customers who have been erased', pageOf(ErasedCustomer))
  async list(@ValidQuery(PageQuery) { cursor, limit = 50 }: PageQuery): Promise<Page<ErasedCustomer>> {
    const ids = await this.runtime.keyring.erasedCustomers({ after: cursor, limit: limit + 1 });
    const items = ids.slice(0, limit).map((customerId) => ({ customerId }));
    const last = items.at(-1);
    return { items, next: last && ids.length > limit ? last.customerId : null };
  }
}
