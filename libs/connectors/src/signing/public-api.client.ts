import { Injectable } from '@nestjs/common';
import { MINUTE, SECOND } from '@redress/contracts';
import { ApiAddress, type Principal } from '@redress/platform';
import { ApiError, HttpClient } from '@redress/sdk';
import { Signer } from './signer.service';

const TOKEN_MS = 10 * MINUTE;
const TIMEOUT_MS = 30 * SECOND;
const REFUSALS = [400, 404, 409, 413, 415, 422];

/** The API has judged the request itself, so repeating it is of no use. A proxy's 404 says only that a service is not routed. */
export const isRefused = (error: unknown): error is ApiError =>
  error instanceof ApiError &&
  REFUSALS.includes(error.status) &&
  error.problem !== undefined &&
  error.problem.code !== 'route_not_found';

export function unlessRefused(error: unknown): undefined {
  if (!isRefused(error)) throw error;
  return undefined;
}

/** Connectors reach the services as any outside system does. */
@Injectable()
export class PublicApi {
  constructor(
    private readonly address: ApiAddress,
    private readonly signer: Signer,
  ) {}

  asCustomer(customerId: string): Promise<HttpClient> {
    return this.as({ role: 'customer', sub: customerId });
  }

  async ownerOf(email: string): Promise<string | undefined> {
    const shop = await this.asShop();
    const owner = await shop
      .call('POST /v1/operations/address-lookups', { body: { email } })
      .catch(unlessRefused);
    return owner?.customerId;
  }

  /** It is read for each mail, so that a changed or erased address gets none. */
  async addressOnRecord(id: string): Promise<string | undefined> {
    const shop = await this.asShop();
    return (await shop.call('GET /v1/customers/{id}', { path: { id } }).catch(unlessRefused))?.email;
  }

  asShop(): Promise<HttpClient> {
    return this.as({ role: 'service', sub: 'redress-connectors' });
  }

  private async as(who: Principal): Promise<HttpClient> {
    const { token } = await this.signer.session(who, TOKEN_MS);
    return new HttpClient(this.address.url, token, TIMEOUT_MS);
  }
}
