import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { cachedFolder } from './cache';
import { runProgram } from './program';

const RELEASE = '1.16.0';

/** The introspection result that Shopify publishes. Only the tarball is fetched, since installing it brings Shopify's CLI. */
export async function shopifySchema(apiVersion: string): Promise<string> {
  const file = `package/dist/data/admin_${apiVersion}.json.gz`;
  const folder = await cachedFolder(
    `shopify-schema-${RELEASE}-${apiVersion}`,
    "Shopify's schema",
    async (cwd) => {
      await runProgram('npm', ['pack', '--silent', `@shopify/dev-mcp@${RELEASE}`], { cwd });
      await runProgram('tar', ['xzf', `shopify-dev-mcp-${RELEASE}.tgz`, file], { cwd });
    },
  );
  return gunzipSync(await readFile(join(folder, file))).toString();
}
