import { Controller } from '@nestjs/common';
import { LIST_CHARGES, type AboutOrder, type ChargeList } from '@redress/contracts';
import { OnRequest } from '@redress/messaging';
import { Charges } from './charges.store';

@Controller()
export class ChargesConsumer {
  constructor(private readonly charges: Charges) {}

  @OnRequest(LIST_CHARGES)
  async list(query: AboutOrder): Promise<ChargeList> {
    return { charges: await this.charges.find(query) };
  }
}
