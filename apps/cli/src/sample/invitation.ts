import { relative } from 'node:path';
import type { Role } from '@redress/platform';
import { styled } from '../terminal';
import { VISITORS, describeOrder } from './shop';

export type Sign = (role: Role, sub: string) => Promise<string>;

const quoted = (path: string): string =>
  /^[\w./\\-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;

/** What to open and what to paste, once the demo stays serving. */
export async function invitation(url: string, sign: Sign): Promise<string> {
  const program = `node ${quoted(relative(process.cwd(), __filename))}`;
  const lines = [
    `${styled('bold', 'Redress is serving')} at ${url}`,
    '',
    `  API docs  ${url}/docs`,
    `  Health    ${url}/health/ready`,
    '',
    styled('bold', 'Tokens for "Authorize" in the API docs'),
    '',
    `  manager   ${styled('dim', await sign('manager', 'demo'))}`,
    `  service   ${styled('dim', await sign('service', 'demo'))}`,
    '',
    `${styled('bold', 'Be a customer')}: paste a command into another terminal, in this folder`,
  ];
  for (const { id, name, orders } of VISITORS) {
    lines.push(
      '',
      `  ${styled(['bold', 'cyan'], name)}`,
      ...orders.map((order) => `  ${describeOrder(order)}`),
      `  ${program} chat --url ${url} --token ${await sign('customer', id)}`,
    );
  }
  return [...lines, '', 'Ctrl+C stops the server and removes the sample shop.'].join('\n');
}
