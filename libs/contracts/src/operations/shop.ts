import type { DirectionUsed } from '../events';
import { Id, ListOf, Nested, OneOf, Optional, Text } from '../schema/fields';

/** GET /v1/operations/customers/{id} */
export class NamedCustomer {
  @Id() id!: string;
  /** Absent if the shop has given none, or it is erased. */
  @Optional() @Text() name?: string;
}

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
  @Optional() @OneOf(['sandbox', 'stripe']) gateway?: 'sandbox' | 'stripe';
  @Optional() @OneOf(['playbook', 'model']) planner?: 'playbook' | 'model';
  @Optional() @Id() model?: string;
  @Id() directionKey!: string;
  /** With `kyno`, the direction that Policy keeps is not the one that the agent follows. */
  @Optional() @OneOf(['policy', 'kyno']) directionSource?: DirectionUsed['source'];
  /** Only in the sample shop. */
  @Optional() @Nested(SampleShop) sample?: SampleShop;
}
