import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { runProgram } from './program';
import { inWorkspace } from './workspace';

/** The broker's class path. Maven fetches the jars once for each version of pom.xml. */
export async function kafkaClassPath(): Promise<string> {
  const pom = inWorkspace('tools', 'cluster', 'pom.xml');
  const version = createHash('sha256').update(await readFile(pom));
  const cache = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'redress');
  const jars = join(cache, `kafka-${version.digest('hex').slice(0, 12)}`);

  if (!existsSync(jars)) {
    console.error(`Fetching Apache Kafka into ${jars}. This happens once.`);
    await mkdir(cache, { recursive: true });
    // The folder gets its name only when complete, so an interrupted fetch is never taken for a finished one.
    const partial = await mkdtemp(`${jars}-partial-`);
    try {
      const copy = ['dependency:copy-dependencies', '-DincludeScope=runtime', `-DoutputDirectory=${partial}`];
      await runProgram('mvn', ['--batch-mode', '--quiet', '--file', pom, ...copy], {
        remedy: 'Kafka is fetched with Maven (Debian: apt-get install maven; macOS: brew install maven).',
      });
      if (!existsSync(jars)) await rename(partial, jars);
    } finally {
      await rm(partial, { recursive: true, force: true });
    }
  }
  return join(jars, '*');
}
