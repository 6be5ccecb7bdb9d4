import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { allServices } from '@redress/embedded';
import { Settings, openFolder, withServices } from '@redress/platform';
import { checkedRecords } from './checks';
import { open, scratch } from './exports.suite';
import { Loader } from './loader';
import { Summary } from './summary';
import { folderTarget } from './targets/folder';

/** A new data folder, with the services in this process. */
export async function withShop(use) {
  const folder = openFolder(mkdtempSync(join(scratch, 'data-')));
  return withServices(allServices(folder, new Settings({ REDRESS_LOG_LEVEL: 'warn' })), (app) => {
    async function load(contents, options = {}) {
      const target = await folderTarget(app, folder, options.dryRun === true);
      const loader = new Loader(options.hidesOrders ? { ...target, ownerOf: undefined } : target);
      const [effects, summary] = [new Set(), new Summary(false)];
      for await (const batch of loader.load(checkedRecords(await open(contents, options)))) {
        for (const { record, stored } of batch) {
          summary.add({ record, stored });
          for (const effect of [record.cause ?? stored.map((each) => each.effect)].flat())
            effects.add(effect);
        }
      }
      return { effects: [...effects], summary: summary.toString() };
    }
    const payments = async () =>
      (await (await folderTarget(app, folder, true)).paymentsOf('#1'))
        .filter(({ amount }) => amount > 0)
        .sort((a, b) => a.id.localeCompare(b.id));
    return use({ app, folder, load, payments });
  });
}

/** Imports each file in turn. Answers what the last one did, and the payments that order #1 is left with. */
export const importing = (...files) =>
  withShop(async ({ load, payments }) => {
    let effects;
    for (const [contents, options] of files.map((file) => [file].flat()))
      ({ effects } = await load(contents, options));
    return { effects, payments: (await payments()).map(({ id, refunded }) => [id, refunded]) };
  });
