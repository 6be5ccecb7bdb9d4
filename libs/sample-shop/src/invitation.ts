import { relative } from 'node:path';
import type { SampleShop } from '@redress/api';
import { signInLink, type Role } from '@redress/platform';
import { styled } from '@redress/terminal';
import { VISITORS, describeOrder } from './shop';
import { STOREFRONT_PATH } from './storefront';

export type Sign = (role: Role, sub: string) => Promise<string>;

const SAMPLE_STAFF = [
  { role: 'manager', sub: 'kim' },
  { role: 'operator', sub: 'sam' },
  { role: 'auditor', sub: 'ada' },
] as const;

const quoted = (path: string): string =>
  /^[\w./\\-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;

/** Who a visitor of the console can be. */
export async function castOf(sign: Sign): Promise<SampleShop> {
  const customers = VISITORS.map(async ({ id, name, orders, suggestion }) => ({
    id,
    name,
    orders: orders.map((order) => ({ id: order.id, summary: describeOrder(order) })),
    suggestion,
    token: await sign('customer', id),
  }));
  const staff = SAMPLE_STAFF.map(async ({ role, sub }) => ({ role, sub, token: await sign(role, sub) }));
  return { customers: await Promise.all(customers), staff: await Promise.all(staff) };
}

/** What to open and what to paste, once the demo stays serving. It fits one screen, so that the link stays in view. */
export async function invitation(url: string, sign: Sign): Promise<string> {
  const program = `node ${quoted(relative(process.cwd(), __filename))}`;
  const manager = await sign('manager', SAMPLE_STAFF[0].sub);
  const chats = VISITORS.slice(0, 1).map(async ({ id, name, suggestion }) => [
    `${styled('bold', `Or chat as ${name}`)} at ${url}${STOREFRONT_PATH}, or from another terminal in this folder. Try "${suggestion}".`,
    `  ${styled('dim', `${program} chat --url ${url} --token ${await sign('customer', id)}`)}`,
  ]);
  return [
    `${styled('bold', 'Open the console')}. This link signs you in as a manager of the sample shop:`,
    '',
    `  ${styled(['bold', 'cyan'], signInLink(url, manager))}`,
    '',
    `${styled('bold', 'Redress is serving')} at ${url}, with API docs at ${url}/docs. Tokens for "Authorize":`,
    `  manager   ${styled('dim', manager)}`,
    `  service   ${styled('dim', await sign('service', 'demo'))}`,
    '',
    ...(await Promise.all(chats)).flat(),
    '',
    'Ctrl+C stops the server and removes the sample shop.',
  ].join('\n');
}
