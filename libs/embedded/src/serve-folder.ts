import { withOperations } from '@redress/operations';
import { openFolder, startHost, type Host, type Settings } from '@redress/platform';
import { allServices, withConnectors } from './hosting';

export async function serveFolder(path: string, settings: Settings, port: number): Promise<Host> {
  const folder = openFolder(path);
  folder.claimForServing();
  return startHost(withOperations(withConnectors(allServices(folder, settings))), {
    host: '127.0.0.1',
    port,
  });
}
