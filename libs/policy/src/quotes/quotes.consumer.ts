import { Controller } from '@nestjs/common';
import {
  randomId,
  type Address,
  type QuoteRequested,
  type RefundProposed,
  type StaffClaimed,
} from '@redress/contracts';
import { OnEvent, type Message } from '@redress/messaging';
import type { KeyedAddress } from '../events';
import { Remedies } from '../remedies/remedies.store';
import { Rulebooks } from '../rulebooks/rulebooks.store';
import { propose } from './proposing';
import { receiveClaim } from './quoting';

const keyed = ({ address }: { address?: Address } = {}): KeyedAddress | undefined =>
  address && { address, key: randomId('key') };

@Controller()
export class QuotesConsumer {
  constructor(
    private readonly remedies: Remedies,
    private readonly rulebooks: Rulebooks,
  ) {}

  @OnEvent('agent', 'QuoteRequested')
  async requested({ customerId, data, cause }: Message<QuoteRequested>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) =>
      receiveClaim(remedies, { ...data, personal: keyed(data.personal) }),
    );
  }

  @OnEvent('customer', 'StaffClaimed')
  async claimedByStaff({ customerId, data, cause }: Message<StaffClaimed>): Promise<void> {
    await this.remedies.decide(customerId, cause, (remedies) =>
      receiveClaim(remedies, { ...data, byStaff: true, personal: keyed(data.personal) }),
    );
  }

  @OnEvent('agent', 'RefundProposed')
  async proposed({ customerId, data, cause }: Message<RefundProposed>): Promise<void> {
    const { rulebook } = await this.rulebooks.current();
    await this.remedies.decide(customerId, cause, (remedies, now) => propose(remedies, data, rulebook, now));
  }
}
