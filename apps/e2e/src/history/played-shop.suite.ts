import { cpSync } from 'node:fs';
import { VISITORS, openTheatre, storiesToPlay } from '@redress/sample-shop';
import { newFolder } from '../scratch.suite';

const HOSTILE_TEXT = ' \t=HYPERLINK("x"),\u001b[2J\u009b\u202e\r\n@SUM(1)';

/** A data folder in which the demo's stories were played, and a visitor was refunded after writing `HOSTILE_TEXT`. */
export function usePlayedShop() {
  const data = newFolder();
  beforeAll(() => play(data), 120_000);
  const copy = () => {
    const path = newFolder();
    cpSync(data, path, { recursive: true });
    return path;
  };
  return { data, copy, visitor: VISITORS[0] };
}

async function play(data) {
  const silence = jest.spyOn(console, 'log').mockImplementation(() => {});
  const { host, stageFor } = await openTheatre(
    data,
    { REDRESS_GATEWAY: 'sandbox', REDRESS_LOG_LEVEL: 'silent' },
    0,
  );
  try {
    const stories = storiesToPlay(undefined, true).filter(({ script }) => !script);
    for (const story of stories) await story.play(await stageFor(story));
    const stage = await stageFor({ customer: VISITORS[0] });
    await stage.say(`${HOSTILE_TEXT} the lamp is broken`);
    // The first yes confirms the guess, and the second approves the offer.
    await stage.say('yes');
    await stage.say('yes');
    await stage.caseBecomes('resolved');
  } finally {
    await host.stop();
    silence.mockRestore();
  }
}
