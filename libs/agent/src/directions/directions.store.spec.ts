import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { agentEvents, noDirection } from '@redress/contracts';
import { DataFolder, Runtime, systemClock } from '@redress/event-store';
import { pino } from 'pino';
import { Directions } from './directions.store';

const path = mkdtempSync(join(tmpdir(), 'redress-'));
const folder = new DataFolder(path);
afterAll(() => {
  folder.close();
  rmSync(path, { recursive: true });
});

it('warns once for each outage of the source, and marks every step that it touches', async () => {
  const warnings = [];
  const logger = pino({ level: 'warn' }, { write: (line) => warnings.push(line) });
  const fetch = jest.fn();
  const directions = new Directions(
    new Runtime(agentEvents, await folder.storageOf('agent'), systemClock, logger),
    { name: 'kyno', key: 'support', fetch },
  );

  for (const isUp of [false, false, false, true, false, false]) {
    if (isUp) fetch.mockResolvedValue(noDirection('support'));
    else fetch.mockRejectedValue(new Error('down'));
    expect((await directions.pull()).used.lastKnown).toBe(isUp ? undefined : true);
  }
  expect(warnings).toHaveLength(2);
});
