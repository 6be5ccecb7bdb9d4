import { Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ProductView } from '@redress/api';
import { ProductFacts } from '@redress/contracts';
import {
  Caller,
  JsonResponse,
  PathId,
  Principal,
  Problem,
  Roles,
  STAFF,
  ValidBody,
  actorOf,
} from '@redress/platform';
import type { ProductState } from './product';
import { Products } from './products.store';

@ApiTags('products')
@Controller('v1/products/:id')
export class ProductsController {
  constructor(private readonly products: Products) {}

  @Put()
  @Roles('service')
  @JsonResponse('Record a product, or update its variants, prices and stock', ProductView)
  async put(
    @PathId() id: string,
    @ValidBody(ProductFacts) facts: ProductFacts,
    @Caller() caller: Principal,
  ): Promise<ProductView> {
    return shown(await this.products.record(id, facts, { actor: actorOf(caller) }));
  }

  @Get()
  @Roles('service', ...STAFF)
  @JsonResponse('Read a product', ProductView)
  async get(@PathId() id: string): Promise<ProductView> {
    return shown(await this.products.load(id));
  }
}

function shown({ id, facts }: ProductState): ProductView {
  if (facts) return { id, ...facts };
  throw new Problem(404, 'product_not_found', `There is no product ${id}.`);
}
