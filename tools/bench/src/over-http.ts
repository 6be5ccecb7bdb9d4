import { secretKey, signToken } from '@redress/platform';
import { Child } from './child';
import type { Contender, Scratch } from './contender';
import { SETTINGS } from './embedded-shop';
import { HttpCustomers } from './http-customers';
import type { Instruction, ShopReport } from './shop-process';

/** The embedded shape through its routes, with tokens. */
export async function overHttp({ folder }: Scratch): Promise<Contender> {
  const server = new Child<Instruction, ShopReport>('shop');
  const { url } = await server.ask({ to: 'open', folder });
  const key = secretKey(SETTINGS, folder);
  const customers = new HttpCustomers(url, (role, sub) => signToken(SETTINGS, key, { role, sub }, 1));
  return {
    stock: (from, until) => server.ask({ to: 'stock', from, until }),
    turn: (caseNumber, turn) => customers.turn(caseNumber, turn),
    settle: () => server.ask({ to: 'settle' }),
    verify: (cases) => server.ask({ to: 'verify', cases }),
    async close() {
      customers.close();
      await server.ask({ to: 'close' });
      await server.end();
    },
  };
}
