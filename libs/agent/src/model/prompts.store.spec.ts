import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DataFolder, Runtime, systemClock } from '@redress/event-store';
import { pino } from 'pino';
import { agentEvents } from '../events';
import { Prompts } from './prompts.store';

const path = mkdtempSync(join(tmpdir(), 'redress-'));
const folder = new DataFolder(path);
afterAll(() => {
  folder.close();
  rmSync(path, { recursive: true });
});

it('looks for a prompt in the log once, and again after the log has gone back', async () => {
  const storage = await folder.storageOf('agent');
  const runtime = new Runtime(agentEvents, storage, systemClock, pino({ level: 'silent' }));
  const prompts = new Prompts(runtime);
  const looks = jest.spyOn(prompts, 'proceed');
  const keep = () => prompts.keep({ id: 'p1', instructions: 'Be kind.', tools: [] });
  await keep();
  await keep();
  expect(looks).toHaveBeenCalledTimes(1);

  runtime.log.wentBack('A test says so.');
  await keep();
  expect(looks).toHaveBeenCalledTimes(2);
  expect(await storage.events.readStream('prompt-p1', 0)).toHaveLength(1);
});
