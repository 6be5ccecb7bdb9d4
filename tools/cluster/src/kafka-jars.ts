import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { cachedFolder } from './cache';
import { runProgram } from './program';
import { inWorkspace } from './workspace';

/** The broker's class path. Maven fetches the jars once for each version of pom.xml. */
export async function kafkaClassPath(): Promise<string> {
  const pom = inWorkspace('tools', 'cluster', 'pom.xml');
  const version = createHash('sha256').update(await readFile(pom));
  const jars = await cachedFolder(`kafka-${version.digest('hex').slice(0, 12)}`, 'Apache Kafka', (folder) => {
    const copy = ['dependency:copy-dependencies', '-DincludeScope=runtime', `-DoutputDirectory=${folder}`];
    return runProgram('mvn', ['--batch-mode', '--quiet', '--file', pom, ...copy], {
      remedy: 'Kafka is fetched with Maven (Debian: apt-get install maven; macOS: brew install maven).',
    });
  });
  return join(jars, '*');
}
