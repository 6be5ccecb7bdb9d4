import { SECOND } from '@redress/contracts';
import { clearBar, drawBar } from '@redress/terminal';
import { PATIENCE_MS } from '../customer-case';
import { running, withShop, type Shop, type ShopSetup } from '../shop';
import type { Conversation } from './conversation';
import { Play } from './play';
import type { Judged } from './report';
import { judge } from './verdict';

const AT_ONCE = 6;
/** The playbook answers in milliseconds, so a case that it leaves this long is stuck. */
const PLAYBOOK_PATIENCE_MS = 30 * SECOND;

/**
 * Each conversation has a customer of its own. Of what a shop's customers share, only order ids could change a verdict:
 * the default rulebook has no daily cap, and an incident takes no case from the agent.
 */
export async function playInbox(conversations: Conversation[], setup: ShopSetup): Promise<Judged[]> {
  const patienceMs = setup.settings.optional('REDRESS_MODEL') ? PATIENCE_MS : PLAYBOOK_PATIENCE_MS;
  const judged = new Map<Conversation, Judged>();

  async function play(conversation: Conversation, shop: Shop): Promise<void> {
    const { name, needs } = conversation;
    const customerId = `cus_${conversations.indexOf(conversation) + 1}`;
    const played = await running(name, () => new Play(conversation, shop, patienceMs).run(customerId));
    const { status, refunds, transcript } = played;
    judged.set(conversation, { name, ...judge(conversation, played), needs, status, refunds, transcript });
    drawBar(judged.size / conversations.length, `${judged.size} of ${conversations.length} conversations`);
  }

  try {
    for (const batch of batchesOf(conversations))
      await withShop(setup, (shop) => fewAtOnce(batch, (conversation) => play(conversation, shop)));
  } finally {
    clearBar();
  }
  return conversations.flatMap((conversation) => judged.get(conversation) ?? []);
}

/** An order id is the whole shop's, and customers type it, so conversations that share one need different shops. */
function batchesOf(conversations: Conversation[]): Conversation[][] {
  const batches: { orderIds: Set<string>; members: Conversation[] }[] = [];
  for (const conversation of conversations) {
    const ids = conversation.orders.map(({ id }) => id);
    const free = batches.find(({ orderIds }) => ids.every((id) => !orderIds.has(id)));
    if (free) {
      free.members.push(conversation);
      for (const id of ids) free.orderIds.add(id);
    } else {
      batches.push({ orderIds: new Set(ids), members: [conversation] });
    }
  }
  return batches.map(({ members }) => members);
}

/** After a failure it starts no more, and lets those under way finish before their shop stops. */
async function fewAtOnce(
  batch: Conversation[],
  play: (conversation: Conversation) => Promise<void>,
): Promise<void> {
  const waiting = [...batch];
  const failures: unknown[] = [];
  async function work(): Promise<void> {
    for (let next = waiting.shift(); next && failures.length === 0; next = waiting.shift())
      await play(next).catch((error: unknown) => failures.push(error));
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  if (failures.length > 0) throw failures[0];
}
