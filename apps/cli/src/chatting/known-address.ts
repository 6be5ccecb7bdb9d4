import { customerIdOf } from '@redress/importing';
import { ConfigError } from '@redress/platform';
import { ApiClient } from '@redress/sdk';
import { printable } from '@redress/terminal';
import { tokenFor } from '../token';

/** Any address gives an id, so a mistyped one would pass for a customer who has no orders. */
export async function warnIfUnknown(email: string, url: string, data: string): Promise<void> {
  // A customer's token cannot read the customer's record, and an auditor's can only read.
  const api = new ApiClient(url, await tokenFor({ data, role: 'auditor', sub: 'redress-chat', hours: 1 }));
  try {
    const { name } = await api.call('GET /v1/operations/customers/{id}', {
      path: { id: customerIdOf(email) },
    });
    if (name !== undefined) return;
  } catch (error) {
    // A cluster need not serve this route, and the chat itself reports a wrong URL or secret.
    if (error instanceof ConfigError) return;
    throw error;
  }
  console.error(
    `Warning: no imported customer has the address "${printable(email)}", so this chat may find no orders. ` +
      'Check the spelling, or give --customer with their id.',
  );
}
