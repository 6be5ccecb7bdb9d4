import { Controller, Get, Header, Post } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { CustomerSession, NewSession } from '@redress/api';
import { HOUR } from '@redress/contracts';
import { JsonResponse, Public, RawResponse, Roles, ValidBody } from '@redress/platform';
import type { JSONWebKeySet } from 'jose';
import { Signer } from '../signing/signer.service';

@ApiTags('sessions')
@Controller('v1/customer-sessions')
export class SessionsController {
  constructor(private readonly signer: Signer) {}

  @Post()
  @Roles('service')
  @Header('cache-control', 'no-store')
  @JsonResponse("Get a token for a signed-in customer's browser, good for an hour", CustomerSession, 201)
  open(@ValidBody(NewSession, { exact: true }) { customerId }: NewSession): Promise<CustomerSession> {
    return this.signer.session({ role: 'customer', sub: customerId }, HOUR);
  }

  @Get('keys')
  @Public()
  @Header('content-type', 'application/jwk-set+json')
  @RawResponse('application/jwk-set+json', 'Read the public key with which the services check sessions')
  keys(): Promise<JSONWebKeySet> {
    return this.signer.publicKeys();
  }
}
