import { Ids, Optional, Text } from '@redress/contracts';

/** What a tool that ends the turn may tell staff. The customer never sees it. */
export class Explained {
  @Optional() @Text(1000, { blank: true }) rationale?: string;
  /** Titles from the direction. */
  @Optional() @Ids(10) principles?: string[];
}
