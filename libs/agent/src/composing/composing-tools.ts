import { Flag, Ids, Text } from '@redress/contracts';
import { IsOptional } from 'class-validator';

export class Draft {
  @IsOptional() @Text(2000, { blank: true }) before?: string;
  @IsOptional() @Text(2000, { blank: true }) after?: string;
}

export class Finalizing {
  /** When this is absent, the draft's closing stands. */
  @IsOptional() @Text(2000, { blank: true }) after?: string;
  @IsOptional() @Flag() reviewOthers?: boolean;
  @IsOptional() @Text(1000, { blank: true }) tradeoff?: string;
  @IsOptional() @Ids(10) principles?: string[];
}

export const COMPOSING_TOOLS = {
  write_reply: {
    description: "Only when asked to draft: the words that go before and after the shop's own statement.",
    dto: Draft,
  },
  finalize_reply: {
    description:
      'Only when asked to finalize. The conclusion and the draft stand. You may change the closing words, ' +
      'ask staff to review whether other customers are affected, and tell them the tradeoff that you weighed.',
    dto: Finalizing,
  },
};
