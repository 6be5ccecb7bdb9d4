import { Flag, Ids, Optional, Text } from '@redress/contracts';

export class Draft {
  @Optional() @Text(2000, { blank: true }) before?: string;
  @Optional() @Text(2000, { blank: true }) after?: string;
}

export class Finalizing {
  /** Absent: the draft's stands. */
  @Optional() @Text(2000, { blank: true }) after?: string;
  @Optional() @Flag() reviewOthers?: boolean;
  @Optional() @Text(1000, { blank: true }) tradeoff?: string;
  @Optional() @Ids(10) principles?: string[];
}

export const COMPOSING_TOOLS = {
  write_reply: {
    description: "Only when asked to draft: the words that go before and after the shop's own statement.",
    shape: Draft,
  },
  finalize_reply: {
    description:
      'Only when asked to finalize. The conclusion and the draft stand. You may change the closing words, ' +
      'ask staff to review whether other customers are affected, and tell them the tradeoff that you weighed.',
    shape: Finalizing,
  },
};
