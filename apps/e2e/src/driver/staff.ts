import { randomId, type Claim } from '@redress/contracts';
import { until } from '@redress/testing';
import { ok, path, type Api, type Page } from './api';
import type { Conversation } from './conversation';
import type { Role } from './deployment';
import type { Shop } from './shop';

interface Entry extends Record<string, unknown> {
  id: string;
  caseId: string;
}

/** A manager or an operator, at work on exceptions, tickets and rulebooks. */
export class Staff {
  private constructor(readonly api: Api) {}

  static async signIn(shop: Shop, role: Role, sub = randomId(role)): Promise<Staff> {
    return new Staff(await shop.as(role, sub));
  }

  /** The pending exception of a case, once it is listed. */
  exceptionOf({ seen }: Conversation): Promise<Entry> {
    return until('a pending exception', async () => {
      const { items } = await ok(this.api.get<Page<Entry>>('/v1/exceptions?status=pending&limit=100'));
      return items.find(({ caseId }) => caseId === seen.id);
    });
  }

  exception(id: string): Promise<Entry> {
    return ok(this.api.get<Entry>(path`/v1/exceptions/${id}`));
  }

  async decides(conversation: Conversation, decision: 'grant' | 'refuse') {
    const { id } = await this.exceptionOf(conversation);
    return this.api.post(path`/v1/exceptions/${id}/decision`, { decision, note: 'I read the evidence.' });
  }

  /** Grants a case's exception, and waits for the offer to reach the customer. */
  async grants(conversation: Conversation): Promise<void> {
    await ok(this.decides(conversation, 'grant'));
    await conversation.until('the offer', ({ offer }) => offer);
  }

  /** A case's newest ticket, once its evidence is attached. */
  async ticketOf(conversation: Conversation): Promise<Entry> {
    await conversation.until('a ticket', ({ tickets }) => tickets.length);
    return until('the evidence', async () => {
      const { body } = await this.api.get<Entry>(path`/v1/tickets/${conversation.seen.tickets.at(-1).id}`);
      return body.evidence ? body : undefined;
    });
  }

  async offers(conversation: Conversation, claim: Claim) {
    return this.api.post(path`/v1/tickets/${(await this.ticketOf(conversation)).id}/offers`, claim);
  }

  async closesTicketOf(conversation: Conversation, note?: string) {
    return this.api.post(path`/v1/tickets/${(await this.ticketOf(conversation)).id}/close`, { note });
  }

  /** Publishes the shop's first rulebook with the given changes. */
  async publishes(change: (first) => object): Promise<void> {
    const { items } = await ok(this.api.get<Page<{ rulebook: object }>>('/v1/rulebooks?limit=100'));
    const { rulebook } = items.at(-1) ?? (await ok(this.api.get('/v1/rulebooks/current')));
    await ok(
      this.api.post('/v1/rulebooks', { rulebook: { ...rulebook, ...change(rulebook) }, note: 'A change.' }),
    );
  }
}
