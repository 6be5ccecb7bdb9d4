import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { NewRevocation, PageQuery, Revocation, pageOf } from '@redress/api';
import type { Cause, Page } from '@redress/event-store';
import {
  JsonResponse,
  ManagersOrders,
  PostCause,
  Roles,
  STAFF,
  ValidBody,
  ValidQuery,
} from '@redress/platform';
import { REVOCATIONS, revoke } from './revocation';
import { Revocations } from './revocations.store';

@ApiTags('access')
@Controller('v1/revocations')
export class RevocationsController {
  constructor(
    private readonly revocations: Revocations,
    private readonly orders: ManagersOrders,
  ) {}

  @Get()
  @Roles(...STAFF)
  @JsonResponse('List whose staff tokens have been revoked, newest first', pageOf(Revocation))
  list(@ValidQuery(PageQuery) page: PageQuery): Promise<Page<Revocation>> {
    return this.revocations.pageOfViews(REVOCATIONS, page, ({ newest }) => newest);
  }

  @Post()
  @Roles('manager')
  @JsonResponse(
    'Revoke every staff token and sign-in link that one person has been given so far',
    Revocation,
    201,
  )
  async revoke(
    @ValidBody(NewRevocation, { exact: true }) { sub }: NewRevocation,
    @PostCause() cause: Cause,
  ): Promise<Revocation> {
    const { newest } = await this.revocations.decide(sub, cause, (_, now) => revoke(sub, now));
    if (!newest) throw new TypeError(`The revocation of ${sub} was not recorded`);
    await this.orders.revoke(newest);
    return newest;
  }
}
