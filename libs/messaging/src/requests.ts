import { parse, type RequestContract, type LogOwner } from '@redress/contracts';
import type { Transport } from './transport';

/** How one service asks another. For workers and routes: a message handler never waits on a request. */
export class Requests {
  constructor(
    private readonly from: LogOwner,
    private readonly transport: Transport,
  ) {}

  async ask<Query extends object, Answer extends object>(
    contract: RequestContract<Query, Answer>,
    query: Query,
  ): Promise<Answer> {
    if (!contract.from.includes(this.from)) throw new TypeError(`${this.from} may not ask ${contract.name}`);
    return parse(contract.answer, await this.transport.request(this.from, contract, query));
  }
}
