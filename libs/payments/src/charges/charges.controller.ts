import { Controller, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ChargeFacts, Id } from '@redress/contracts';
import { Answers, Caller, PathId, Principal, Roles, ValidBody, actorOf } from '@redress/platform';
import { Charges } from './charges.store';

class PaymentView extends ChargeFacts {
  @Id() id!: string;
}

@ApiTags('payments')
@Controller('v1/payments/:id')
export class ChargesController {
  constructor(private readonly charges: Charges) {}

  @Put()
  @Roles('service')
  @Answers("Record a captured payment under the gateway's own id", PaymentView)
  async put(
    @PathId() id: string,
    @ValidBody(ChargeFacts) facts: ChargeFacts,
    @Caller() caller: Principal,
  ): Promise<PaymentView> {
    await this.charges.record(id, facts, { actor: actorOf(caller) });
    return { id, ...facts };
  }
}
