import { Id, ProductFacts } from '@redress/contracts/browser';

export class ProductView extends ProductFacts {
  @Id() id!: string;
}
