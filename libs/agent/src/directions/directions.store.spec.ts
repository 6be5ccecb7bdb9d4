import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { noDirection } from '@redress/contracts';
import { DataFolder, Runtime, systemClock } from '@redress/event-store';
import { pino } from 'pino';
import { Registry } from 'prom-client';
import { agentEvents } from '../events';
import { DirectionsReporter } from './directions.reporter';
import { Directions } from './directions.store';

const path = mkdtempSync(join(tmpdir(), 'redress-'));
const folder = new DataFolder(path);
afterAll(() => {
  folder.close();
  rmSync(path, { recursive: true });
});

it('warns once for each outage of the source, and shows it in the metrics and on every step that it touches', async () => {
  const warnings = [];
  const logger = pino({ level: 'warn' }, { write: (line) => warnings.push(line) });
  const fetch = jest.fn();
  const runtime = new Runtime(agentEvents, await folder.storageOf('agent'), systemClock, logger);
  const source = { name: 'kyno', key: 'support', fetch };
  const metrics = new Registry();
  const directions = new Directions(runtime, source, new DirectionsReporter(runtime, source, metrics));
  expect(await metrics.metrics()).toContain('redress_direction_pull_failures_total{source="kyno"} 0');

  for (const isUp of [false, false, false, true, false, false]) {
    if (isUp) fetch.mockResolvedValue(noDirection('support'));
    else fetch.mockRejectedValue(new Error('down'));
    expect((await directions.pull()).used.lastKnown).toBe(isUp ? undefined : true);
    expect(await metrics.metrics()).toContain(
      `redress_direction_source_failing{source="kyno"} ${isUp ? 0 : 1}`,
    );
  }
  expect(warnings).toHaveLength(2);
  expect(await metrics.metrics()).toContain('redress_direction_pull_failures_total{source="kyno"} 5');
});
