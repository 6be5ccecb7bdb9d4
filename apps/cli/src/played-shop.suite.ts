import { cpSync } from 'node:fs';
import { openTheatre, storiesToPlay } from '@redress/sample-shop';
import { newFolder } from './built-command.suite';

/** A data folder in which these stories of the demo were played. */
export function usePlayedShop(...names) {
  const data = newFolder();
  beforeAll(() => play(data, names), 120_000);
  const copy = () => {
    const path = newFolder();
    cpSync(data, path, { recursive: true });
    return path;
  };
  return { data, copy };
}

async function play(data, names) {
  const silence = jest.spyOn(console, 'log').mockImplementation(() => {});
  const env = { REDRESS_GATEWAY: 'sandbox', REDRESS_LOG_LEVEL: 'silent' };
  const { host, stageFor } = await openTheatre(data, env, 0);
  try {
    for (const story of names.flatMap((name) => storiesToPlay(name))) await story.play(await stageFor(story));
  } finally {
    await host.stop();
    silence.mockRestore();
  }
}
