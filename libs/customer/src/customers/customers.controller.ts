import { Controller, Get, Put } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { ContactView, ProfileView } from '@redress/api';
import { Contact, Profile } from '@redress/contracts';
import {
  actorOf,
  Caller,
  JsonResponse,
  PathId,
  Principal,
  Problem,
  Roles,
  ValidBody,
} from '@redress/platform';
import { recordContact } from './customer';
import { Customers } from './customers.store';

@ApiTags('customers')
@Controller('v1/customers/:id')
export class CustomersController {
  constructor(private readonly customers: Customers) {}

  @Get()
  @Roles('service')
  @JsonResponse("Read a customer's profile", ProfileView)
  async get(@PathId() id: string): Promise<ProfileView> {
    const { profile } = await this.customers.load(id);
    if (profile) return { id, ...profile };
    throw new Problem(404, 'customer_not_found', `There is no customer ${id}.`);
  }

  @Put()
  @Roles('service')
  @JsonResponse('Record a customer', ProfileView)
  async put(
    @PathId() id: string,
    @ValidBody(Profile) profile: Profile,
    @Caller() caller: Principal,
  ): Promise<ProfileView> {
    const customer = await this.customers.recordProfile(id, profile, { actor: actorOf(caller) });
    return { id, ...profile, address: customer.profile?.address };
  }

  @Put('contacts/:contactId')
  @Roles('service')
  @JsonResponse('Record an earlier support contact', ContactView)
  async putContact(
    @PathId() id: string,
    @PathId('contactId') contactId: string,
    @ValidBody(Contact) contact: Contact,
    @Caller() caller: Principal,
  ): Promise<ContactView> {
    await this.customers.decide(id, { actor: actorOf(caller) }, (customer) =>
      recordContact(customer, contactId, contact),
    );
    return { id: contactId, ...contact };
  }
}
