import { Controller } from '@nestjs/common';
import { GET_CUSTOMER, compareTimes, type AboutCustomer, type CustomerFile } from '@redress/contracts';
import { OnRequest } from '@redress/messaging';
import { Customers } from './customers.store';

const RECENT_CONTACTS = 20;

@Controller()
export class CustomersConsumer {
  constructor(private readonly customers: Customers) {}

  @OnRequest(GET_CUSTOMER)
  async get({ customerId }: AboutCustomer): Promise<CustomerFile> {
    const { profile, contacts } = await this.customers.load(customerId);
    return {
      profile,
      contacts: [...contacts.values()].sort((a, b) => compareTimes(b.at, a.at)).slice(0, RECENT_CONTACTS),
    };
  }
}
