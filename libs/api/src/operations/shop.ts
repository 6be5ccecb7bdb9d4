import {
  DirectionUsed,
  GATEWAYS,
  Id,
  ListOf,
  Nested,
  OneOf,
  Text,
  type GatewayName,
} from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export class SampleOrderView {
  @Id() id!: string;
  @Text() summary!: string;
}

export class SampleCustomerView {
  @Id() id!: string;
  @Text() name!: string;
  @ListOf(SampleOrderView) orders!: SampleOrderView[];
  /** A first message to try. */
  @Text() suggestion!: string;
  @Text() token!: string;
}

export class SampleStaffView {
  @OneOf(['manager', 'operator', 'auditor']) role!: 'manager' | 'operator' | 'auditor';
  @Id() sub!: string;
  @Text() token!: string;
}

export class SampleShop {
  @ListOf(SampleCustomerView) customers!: SampleCustomerView[];
  @ListOf(SampleStaffView) staff!: SampleStaffView[];
}

/** GET /v1/operations/shop. A console that runs apart from the services does not know their settings. */
export class ShopInfo {
  @IsOptional() @OneOf(GATEWAYS) gateway?: GatewayName;
  @IsOptional() @OneOf(['playbook', 'model']) planner?: 'playbook' | 'model';
  @IsOptional() @Id() model?: string;
  @Id() directionKey!: string;
  /** With `kyno`, the direction that Policy keeps is not the one that the agent follows. */
  @IsOptional() @OneOf(['policy', 'kyno']) directionSource?: DirectionUsed['source'];
  /** This is present only in the sample shop. */
  @IsOptional() @Nested(SampleShop) sample?: SampleShop;
}
