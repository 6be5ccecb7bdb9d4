import { Controller } from '@nestjs/common';
import { GET_CUSTOMER, type AboutCustomer, type CustomerFile } from '@redress/contracts';
import { OnRequest } from '@redress/messaging';
import { Customers } from './customers.store';

@Controller()
export class CustomersConsumer {
  constructor(private readonly customers: Customers) {}

  @OnRequest(GET_CUSTOMER)
  async get({ customerId }: AboutCustomer): Promise<CustomerFile> {
    const customer = await this.customers.load(customerId);
    return { profile: customer.profile, contacts: customer.recentContacts };
  }
}
