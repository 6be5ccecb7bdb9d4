import { ConfigError } from '@redress/platform';
import type { Story } from './stage';
import { cancellation } from './stories/cancellation';
import { deadEarbud } from './stories/dead-earbud';
import { direction } from './stories/direction';
import { duplicateCharge } from './stories/duplicate-charge';
import { exchange } from './stories/exchange';
import { REPLACEMENT_VARIATIONS, failedReplacement } from './stories/failed-replacement';
import { gatewayRejects } from './stories/gateway-rejects';
import { lateAgain } from './stories/late-again';
import { lostParcel } from './stories/lost-parcel';
import { returnedLamp, withdrawnReturn } from './stories/returns';
import { someItems } from './stories/some-items';

const STORIES = [
  deadEarbud,
  failedReplacement,
  duplicateCharge,
  lateAgain,
  direction,
  lostParcel,
  cancellation,
  returnedLamp,
  exchange,
  someItems,
  gatewayRejects,
];
const EVERY_STORY = [...STORIES, ...REPLACEMENT_VARIATIONS, withdrawnReturn];

export function storiesToPlay(name?: string, withVariations = false): Story[] {
  if (name === undefined) return withVariations ? EVERY_STORY : STORIES;
  const story = EVERY_STORY.find((each) => each.name === name);
  if (story) return [story];
  throw new ConfigError(
    `There is no such story. Choose one of: ${EVERY_STORY.map((each) => each.name).join(', ')}.`,
  );
}
