import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Logs } from '@redress/history';
import { DEFAULT_PORT } from '@redress/platform';
import { speech, styled } from '@redress/terminal';
import { leaveBacklog } from './backlog';
import { invitation } from './invitation';
import { storiesToPlay } from './programme';
import { ScriptedModel } from './scripted-model';
import { VISITORS, describeOrder, stock } from './shop';
import type { Stage, Story } from './stage';
import { LOOPBACK, openTheatre } from './theatre';
import { briefTimelineOf, decidingEventsOf } from './timeline';

/** Nothing comes from the environment, so a demo can reach neither Stripe nor a model. */
const SANDBOX = { REDRESS_GATEWAY: 'sandbox', REDRESS_LOG_LEVEL: 'error' };

export interface DemoOptions {
  all?: boolean;
  serve?: boolean;
  port?: number;
}

export async function playDemo(name: string | undefined, { all, serve, port }: DemoOptions): Promise<void> {
  const stories = storiesToPlay(name, all);
  const folder = mkdtempSync(join(tmpdir(), 'redress-demo-'));
  let toldAll = false;
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  // Nothing here outlives the process, so a signal has no work to wait for.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
    process.on(signal, () => process.exit(toldAll ? 0 : 1));

  const theatre = await openTheatre(
    folder,
    // A visitor's own endpoint is on this machine.
    { ...SANDBOX, REDRESS_WEBHOOKS_ALLOW_PRIVATE: 'true' },
    port ?? (serve && (await isFree(DEFAULT_PORT)) ? DEFAULT_PORT : 0),
    { withConsole: serve },
  );
  console.log(
    `\n${styled('bold', 'Redress')}: five services, a sample shop and a sandbox gateway. No real money moves.\n`,
  );
  for (const story of stories) {
    const withAllEvents = all === true || story === stories[0];
    await (story.script
      ? tellWithModel(story, join(folder, story.name), withAllEvents)
      : tell(story, await theatre.stageFor(story), theatre.logs, withAllEvents));
  }
  if (name === undefined && !all)
    console.log(
      styled(
        'dim',
        '`redress demo NAME` plays one story with all its events, and `--all` plays every variation too.\n',
      ),
    );
  if (serve) {
    for (const visitor of VISITORS) await stock(theatre.shop, visitor);
    await leaveBacklog(theatre);
  }
  toldAll = true;
  if (serve) console.log(await invitation(theatre.host.url, theatre.sign));
  else await theatre.host.stop();
}

/** A model is a setting of the whole shop, so such a story gets a shop of its own. */
async function tellWithModel(story: Story, folder: string, withAllEvents: boolean): Promise<void> {
  const model = new ScriptedModel();
  const env = {
    ...SANDBOX,
    REDRESS_MODEL: 'scripted',
    REDRESS_REPLIES: 'composed',
    OPENAI_API_KEY: 'none',
    OPENAI_BASE_URL: await model.listen(),
  };
  const theatre = await openTheatre(folder, env, 0);
  const stage = await theatre.stageFor(story);
  model.moves.push(...(story.script?.(stage) ?? []));
  await tell(story, stage, theatre.logs, withAllEvents);
  await theatre.host.stop();
  model.close();
}

async function tell(story: Story, stage: Stage, logs: Logs, withAllEvents: boolean): Promise<void> {
  const { name, title, customer } = story;
  console.log(styled('bold', `── ${title} (${name}) `.padEnd(78, '─')));
  console.log(styled('dim', customer.orders.map((order) => `   ${describeOrder(order)}\n`).join('')));
  const ending = await story.play(stage);
  if (withAllEvents) {
    console.log(`\n   ${styled('bold', 'The events behind it')}`);
    console.log((await briefTimelineOf(logs, customer.id)).join('\n'));
  } else {
    console.log(`\n${speech('Events', (await decidingEventsOf(logs, customer.id)).join(' → '), 'magenta')}`);
  }
  console.log(`\n   ${styled('green', '✓')} ${ending}\n`);
}

function isFree(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const probe = createServer().on('error', () => resolve(false));
    probe.listen(port, LOOPBACK, () => probe.close(() => resolve(true)));
  });
}
