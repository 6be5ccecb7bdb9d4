import { mkdtemp, rm } from 'node:fs/promises';
import { createConnection } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cachedFolder } from './cache';
import { LOOPBACK, freePort } from './ports';
import { runProgram } from './program';
import { ServerProcess } from './server-process';
import { inWorkspace } from './workspace';

const VERSION = '2.1.13';

export interface LocalMail {
  smtpUrl: string;
  /** Every address has a mailbox, and any password opens it. */
  imapUrlOf(address: string): string;
  /** The mail is kept in memory, so it is lost. The ports stay the same. */
  pause(): Promise<void>;
  resume(): Promise<void>;
  stop(): Promise<void>;
}

const greets = (port: number): Promise<boolean> =>
  new Promise((resolve) => {
    const socket = createConnection(port, LOOPBACK);
    socket.once('data', () => resolve(Boolean(socket.destroy()))).once('error', () => resolve(false));
  });

/** GreenMail, a real SMTP and IMAP server, on loopback. It relays nothing. */
export async function startMailServer(): Promise<LocalMail> {
  const jars = await cachedFolder(`greenmail-${VERSION}`, 'GreenMail', (folder) => {
    const copy = [
      'dependency:copy',
      `-Dartifact=com.icegreen:greenmail-standalone:${VERSION}`,
      `-DoutputDirectory=${folder}`,
    ];
    return runProgram('mvn', [
      '--batch-mode',
      '--quiet',
      '--file',
      inWorkspace('tools', 'cluster', 'pom.xml'),
      ...copy,
    ]);
  });
  const folder = await mkdtemp(join(tmpdir(), 'redress-mail-'));
  const ports = { smtp: await freePort(), imap: await freePort() };
  const server = new ServerProcess({
    name: 'GreenMail',
    program: 'java',
    args: [
      ...Object.entries(ports).flatMap(([name, port]) => [
        `-Dgreenmail.${name}.hostname=${LOOPBACK}`,
        `-Dgreenmail.${name}.port=${port}`,
      ]),
      ...['-Dgreenmail.auth.disabled', '-Dgreenmail.startup.timeout=60000', '-XX:TieredStopAtLevel=1'],
      ...['-jar', join(jars, `greenmail-standalone-${VERSION}.jar`)],
    ],
    logFile: join(folder, 'greenmail.log'),
    isReady: async () => (await greets(ports.smtp)) && greets(ports.imap),
  });
  await server.start();
  return {
    smtpUrl: `smtp://${LOOPBACK}:${ports.smtp}`,
    imapUrlOf: (address) => `imap://${encodeURIComponent(address)}:any@${LOOPBACK}:${ports.imap}`,
    pause: () => server.end('SIGKILL'),
    resume: () => server.start(),
    async stop() {
      await server.end('SIGKILL');
      await rm(folder, { recursive: true });
    },
  };
}
