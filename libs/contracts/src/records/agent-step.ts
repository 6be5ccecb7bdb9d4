import { IsOptional } from 'class-validator';
import { Count, Flag, Id, OneOf, Text } from '../schema/fields';

export class ToolCall {
  @Id() id!: string;
  @Id() tool!: string;
  /** JSON text, exactly as the planner wrote it. */
  @Text(Infinity, { blank: true }) arguments!: string;
}

export class ToolUse extends ToolCall {
  /** JSON text. Absent while Policy has not answered. */
  @IsOptional() @Text(Infinity) result?: string;
}

export class ModelUsage {
  @Id() model!: string;
  @Id() promptId!: string;
  @Count() inputTokens!: number;
  @Count() outputTokens!: number;
  @Count() latencyMs!: number;
}

export class DirectionUsed {
  @OneOf(['policy', 'kyno']) source!: 'policy' | 'kyno';
  @Id() key!: string;
  @Count() version!: number;
  /** The source could not be reached. */
  @IsOptional() @Flag() lastKnown?: boolean;
}

/** The parts of a provider's error that quote nobody. */
export class ProviderError {
  @IsOptional() @Id() code?: string;
  @IsOptional() @Id() param?: string;
}
