import { existsSync } from 'node:fs';
import { itemsOfPages, type DirectionView } from '@redress/api';
import { DEFAULT_DIRECTION_KEY, noDirection } from '@redress/contracts';
import { ConfigError } from '@redress/platform';
import { ApiClient, ApiRefusal } from '@redress/sdk';
import { print, printable } from '@redress/terminal';
import { Command } from 'commander';
import { stringify } from 'yaml';
import { dataOption, urlOption } from './options';
import { tokenForServer } from './token';
import { readDirection } from './yaml-files/direction';

interface Access {
  url: string;
  token?: string;
  data: string;
  key?: string;
}

const withAccess = (name: string): Command =>
  new Command(name)
    .option('--key <key>', `which direction (default: "${DEFAULT_DIRECTION_KEY}")`)
    .addOption(urlOption())
    .option('--token <jwt>', "an operator's token; without it, one is made with the data folder's secret")
    .addOption(dataOption());

async function connect({ url, token, data }: Access, operator = 'cli'): Promise<ApiClient> {
  if (token === undefined && !existsSync(data))
    throw new ConfigError(`There is no folder ${data}. Give the server's with --data, or use --token.`);
  return new ApiClient(
    url,
    token ?? (await tokenForServer({ data, role: 'operator', sub: operator, hours: 1 })),
  );
}

function inForce(api: ApiClient, key: string): Promise<DirectionView | undefined> {
  return api.call('GET /v1/directions/{key}', { path: { key } }).catch((error: unknown) => {
    if (error instanceof ApiRefusal && error.status === 404) return undefined;
    throw error;
  });
}

const set = withAccess('set')
  .description('put a direction file in force; a key that it leaves out keeps its value')
  .argument('<file>', "YAML with Kyno's keys")
  .action(async (file: string, access: Access) => {
    const { constitution, note = '', by, ...written } = readDirection(file);
    const key = access.key ?? constitution ?? DEFAULT_DIRECTION_KEY;
    const api = await connect(access, by);
    const before = await inForce(api, key);
    const { mission, declaration, principles } = before ?? noDirection(key).direction;
    const after = await api.call('PUT /v1/directions/{key}', {
      path: { key },
      body: { mission, declaration, principles, ...written, note },
    });
    if (after.version === before?.version)
      print(`Nothing differs from version ${after.version} of ${key}, which stays in force.`);
    else print(...after.changes, `Version ${after.version} of ${key} is in force, set by ${after.setBy}.`);
  });

const show = withAccess('show')
  .description('print the direction in force as YAML that `set` takes')
  .action(async ({ key = DEFAULT_DIRECTION_KEY, ...access }: Access) => {
    const api = await connect(access);
    const { version, mission, declaration, principles } = await api.call('GET /v1/directions/{key}', {
      path: { key },
    });
    const yaml = stringify({
      constitution: key,
      mission,
      declaration,
      principles: principles.map(({ title, description }) => (description ? { title, description } : title)),
    });
    const lines = [`# From version ${version}.`, ...yaml.replace(/\n$/, '').split('\n')];
    // A file gets the text exactly, so that setting it again changes nothing.
    console.log((process.stdout.isTTY ? lines.map(printable) : lines).join('\n'));
  });

const history = withAccess('history')
  .description('list the versions with what each changed, newest first')
  .action(async ({ key = DEFAULT_DIRECTION_KEY, ...access }: Access) => {
    const api = await connect(access);
    const versions = itemsOfPages((cursor) =>
      api.call('GET /v1/directions/{key}/versions', { path: { key }, query: { cursor } }),
    );
    let isEmpty = true;
    for await (const { version, setAt, setBy, note, changes } of versions) {
      isEmpty = false;
      print(`${version}  ${setAt}  ${setBy}  ${note}`, ...changes.map((change) => `    ${change}`));
    }
    if (isEmpty) print(`No direction has been set under ${key}.`);
  });

export const directionCommand = new Command('direction')
  .description("set and read the agent's mission and principles")
  .addCommand(set)
  .addCommand(show)
  .addCommand(history);
