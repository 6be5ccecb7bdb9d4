import { Controller, Get, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ShopActionView, ShopActionsQuery, pageOf } from '@redress/api';
import { ShopActionResult } from '@redress/contracts';
import type { Cause, Page } from '@redress/event-store';
import { JsonResponse, PathId, PostCause, Roles, STAFF, ValidBody, ValidQuery } from '@redress/platform';
import { ShopActions } from './shop-actions.store';

@ApiTags('shop-actions')
@Controller('v1/shop-actions')
export class ShopActionsController {
  constructor(private readonly actions: ShopActions) {}

  @Get()
  @Roles('service', ...STAFF)
  @JsonResponse(
    'List what the shop is asked to do: pending and overdue actions oldest first, others newest first',
    pageOf(ShopActionView),
  )
  list(@ValidQuery(ShopActionsQuery) query: ShopActionsQuery): Promise<Page<ShopActionView>> {
    return this.actions.list(query);
  }

  @Get(':id')
  @Roles('service', ...STAFF)
  @JsonResponse('Read a shop action', ShopActionView)
  get(@PathId() id: string): Promise<ShopActionView> {
    return this.actions.find(id);
  }

  @Post(':id/result')
  @Roles('service', 'operator', 'manager')
  @JsonResponse('Say that the shop has carried out an action, or refuses it', ShopActionView)
  answer(
    @PathId() id: string,
    @ValidBody(ShopActionResult, { exact: true }) result: ShopActionResult,
    @PostCause() cause: Cause,
  ): Promise<ShopActionView> {
    return this.actions.answer(id, result, cause);
  }
}
