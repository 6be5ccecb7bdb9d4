import { cpSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SERVICES } from '@redress/contracts';
import { Rollbacks } from '@redress/event-store';
import { envelopesIn, withLogs } from '@redress/history';
import Sqlite from 'better-sqlite3';
import { newFolder, run } from './built-command.suite';
import { usePlayedShop } from './played-shop.suite';

const { data } = usePlayedShop('dead-earbud');

const eventCount = () =>
  withLogs({ data }, async (logs) => {
    const events = [];
    for (const log of Object.values(logs)) for await (const event of envelopesIn(log)) events.push(event);
    return events.length;
  });

describe('redress audit', () => {
  it('passes a whole folder with no warning', async () =>
    expect(await run(['audit', '--data', data])).toMatchObject({ code: 0, stderr: '' }));

  it('refuses an empty file of events, and writes nothing beside it', async () => {
    const copy = newFolder();
    writeFileSync(join(copy, 'events.sqlite'), '');
    expect(await run(['audit', '--data', copy])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('events.sqlite is empty'),
    });
    expect(readdirSync(copy)).toEqual(['events.sqlite']);
  });

  it('warns and passes without any key, then reports a damaged row and saves no checkpoint of it', async () => {
    const [copy, files] = [newFolder(), newFolder()];
    const [before, after] = [join(files, 'before'), join(files, 'after')];
    cpSync(data, copy, { recursive: true });
    for (const suffix of ['', '-wal', '-shm']) rmSync(join(copy, `keys.sqlite${suffix}`), { force: true });
    const healthy = await run(['audit', '--data', copy, '--json', '--save-checkpoint', before]);
    expect(healthy).toMatchObject({ code: 0, stderr: expect.stringContaining('keys are missing') });
    expect(JSON.parse(healthy.stdout)).toEqual({ events: await eventCount(), findings: [] });

    new Sqlite(join(copy, 'events.sqlite'))
      .exec(`UPDATE agent_events SET data = '{"cut' WHERE position = 2`)
      .close();
    const damaged = await run(['audit', '--data', copy, '--checkpoint', before, '--save-checkpoint', after]);
    expect(damaged).toMatchObject({ code: 1, stderr: expect.stringContaining('was not written') });
    expect(damaged.stdout).toMatch(/^unreadable_event {2}agent .*\n.*\nAudited \d+ events: 1 finding\.\n$/);
    expect(existsSync(after)).toBe(false);
  });

  it('prints each log that has gone back, and still passes', async () => {
    const copy = newFolder();
    cpSync(data, copy, { recursive: true });
    await withLogs({ data: copy }, async (runtimes) => {
      for (const runtime of Object.values(runtimes))
        await new Rollbacks(runtime).record({ evidence: 'Kafka holds more.', at: new Date().toISOString() });
    });
    const { code, stdout } = await run(['audit', '--data', copy]);
    expect(code).toBe(0);
    for (const name of SERVICES)
      expect(stdout).toMatch(
        new RegExp(
          `rollback  ${name} rollbacks-${name} #0 at .*\n  The ${name} log has gone back. Kafka holds`,
        ),
      );
  });
});
