import { Controller, Get } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ErasedCustomer, PageQuery, pageOf } from '@redress/api';
import { Runtime, DEFAULT_PAGE_SIZE, type Page } from '@redress/event-store';
import { JsonResponse, Roles, ValidQuery } from '@redress/platform';

/** A `PUT` stores an erased customer again, so whatever sends old records asks here whom to leave out. */
@ApiTags('customers')
@Controller('v1/customers/erasures')
export class ErasuresController {
  constructor(private readonly runtime: Runtime) {}

  @Get()
  @Roles('service')
  @JsonResponse('List the customers who have been erased', pageOf(ErasedCustomer))
  async list(
    @ValidQuery(PageQuery) { cursor, limit = DEFAULT_PAGE_SIZE }: PageQuery,
  ): Promise<Page<ErasedCustomer>> {
    const ids = await this.runtime.keyring.erasedCustomers({ after: cursor, limit: limit + 1 });
    const items = ids.slice(0, limit).map((customerId) => ({ customerId }));
    const last = items.at(-1);
    return { items, next: last && ids.length > limit ? last.customerId : null };
  }
}
