import { Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { PaymentList, PaymentView, PaymentsQuery } from '@redress/api';
import { InvalidInput, Payment, StatedCharge } from '@redress/contracts';
import {
  JsonResponse,
  Caller,
  PathId,
  Principal,
  Problem,
  Roles,
  ValidBody,
  ValidQuery,
  actorOf,
} from '@redress/platform';
import { Charges } from './charges.store';

@ApiTags('payments')
@Controller('v1/payments')
export class ChargesController {
  constructor(private readonly charges: Charges) {}

  @Put(':id')
  @Roles('service')
  @JsonResponse(
    "Record a captured payment under the gateway's own id, with any refunds already made",
    PaymentView,
  )
  async put(
    @PathId() id: string,
    @ValidBody(StatedCharge) stated: StatedCharge,
    @Caller() caller: Principal,
  ): Promise<PaymentView> {
    await this.charges.record(id, stated, { actor: actorOf(caller) });
    return { id, ...stated };
  }

  @Get(':id')
  @Roles('service')
  @JsonResponse('Read a payment with the sum of its refunds', Payment)
  async get(@PathId() id: string): Promise<Payment> {
    const payment = await this.charges.stated(id);
    if (payment) return payment;
    throw new Problem(404, 'payment_not_found', `There is no payment ${id}.`);
  }

  @Get()
  @Roles('service')
  @JsonResponse("List an order's payments, or those with a reference", PaymentList)
  async list(@ValidQuery(PaymentsQuery) { orderId, reference }: PaymentsQuery): Promise<PaymentList> {
    if (orderId !== undefined) return { items: await this.charges.statedFor(orderId) };
    if (reference !== undefined) return { items: await this.charges.statedWith(reference) };
    throw new InvalidInput([{ field: 'orderId', message: 'is required, unless there is a reference' }]);
  }
}
