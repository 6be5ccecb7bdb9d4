import { Injectable } from '@nestjs/common';
import type { Profile } from '@redress/contracts';
import { Runtime, Streams, type Cause } from '@redress/event-store';
import type { CustomerEvent } from '../events';
import { customerStream, recordProfile, type Customer } from './customer';

@Injectable()
export class Customers extends Streams<Customer, CustomerEvent> {
  constructor(runtime: Runtime<CustomerEvent>) {
    super(runtime, customerStream);
  }

  recordProfile(id: string, profile: Profile, cause: Cause): Promise<Customer> {
    return this.decide(id, cause, (customer) => recordProfile(customer, profile));
  }
}
