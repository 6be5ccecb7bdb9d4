import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serveFolder } from '@redress/embedded';
import { Settings } from '@redress/platform';
import { isObject } from 'class-validator';

/** What the five services and Operations serve at `/openapi.json`, read from a server on an empty folder. */
export async function openApiDocument(): Promise<object> {
  const folder = mkdtempSync(join(tmpdir(), 'redress-openapi-'));
  try {
    const host = await serveFolder(folder, new Settings({ REDRESS_LOG_LEVEL: 'error' }), 0);
    try {
      const response = await fetch(`${host.url}/openapi.json`);
      const document: unknown = await response.json();
      if (response.ok && isObject(document)) return document;
      throw new Error(`/openapi.json answered ${response.status}: ${JSON.stringify(document)}`);
    } finally {
      await host.stop();
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
