// Finds cases by what names them. Each look-up reads one stream or one page of a list, however many cases there are.
import type { FoundCase } from '@redress/api';
import type { OfQuote } from '@redress/contracts';
import { caseStream, casesWith, statusOfCase, ticketNamed, type Case } from '@redress/customer';
import { Streams } from '@redress/event-store';
import type { Logs } from '@redress/history';
import { orderStream, spellingsOf } from '@redress/orders';
import { chargeStream } from '@redress/payments';
import { exceptionNamed, remediesStream } from '@redress/policy';
import { pageAsListed } from '../listed';

const OPENING_LENGTH = 200;
/** As many of a customer's newest cases as are searched for an order. */
const CASES_SEARCHED = 200;
/** What a text was found to name. */
export interface Named {
  customerId: string;
  cases: FoundCase[];
}

function found(state: Case, orderId = state.orderIds.at(-1)): FoundCase {
  const { id: caseId, customerId, orderIds, openedAt, messages } = state;
  const opening = messages.find(({ from }) => from === 'customer')?.text?.slice(0, OPENING_LENGTH);
  return {
    caseId,
    customerId,
    orderId,
    orderIds: [...orderIds],
    status: statusOfCase(state),
    openedAt,
    opening,
  };
}

async function casesOn(
  logs: Logs,
  list: string,
  limit: number,
  show: (state: Case) => FoundCase | undefined,
): Promise<FoundCase[]> {
  return (await pageAsListed(logs.customer, caseStream, list, { limit }, show)).items;
}

export const casesOf = (logs: Logs, customerId: string, most: number): Promise<FoundCase[]> =>
  casesOn(logs, casesWith({ customerId }), most, (state) => found(state));

const each = (cases: FoundCase[]): Named[] =>
  cases.map((one) => ({ customerId: one.customerId, cases: [one] }));

async function caseNamed(logs: Logs, id: string): Promise<Named[]> {
  const state = await new Streams(logs.customer, caseStream).load(id);
  return state.customerId === '' ? [] : each([found(state)]);
}

export async function caseOfReturn(logs: Logs, { caseId, quoteId }: OfQuote): Promise<Named[]> {
  const state = await new Streams(logs.customer, caseStream).load(caseId);
  return each([found(state, state.remedies.get(quoteId)?.quote.orderId)]);
}

async function aboutOrder(logs: Logs, customerId: string, orderId?: string): Promise<Named[]> {
  const show = (state: Case): FoundCase | undefined =>
    orderId === undefined || state.orderIds.includes(orderId) ? found(state, orderId) : undefined;
  return [{ customerId, cases: await casesOn(logs, casesWith({ customerId }), CASES_SEARCHED, show) }];
}

async function orderNamed(logs: Logs, id: string): Promise<Named[]> {
  const { facts } = await new Streams(logs.orders, orderStream).load(id);
  return facts ? aboutOrder(logs, facts.customerId, id) : [];
}

async function paymentNamed(logs: Logs, id: string): Promise<Named[]> {
  const capture = (await new Streams(logs.payments, chargeStream).load(id)).recorded?.capture;
  return capture ? aboutOrder(logs, capture.customerId, capture.orderId) : [];
}

async function caseOfException(logs: Logs, id: string): Promise<Named[]> {
  const { items } = await pageAsListed(
    logs.policy,
    remediesStream,
    exceptionNamed(id),
    {},
    ({ exceptions }) => exceptions.get(id),
  );
  return items[0] ? caseNamed(logs, items[0].caseId) : [];
}

/** Most ids are the shop's own, so an id's shape cannot tell which kind it is. */
export async function namedBy(logs: Logs, id: string): Promise<Named[]> {
  const all = await Promise.all([
    caseNamed(logs, id),
    casesOn(logs, ticketNamed(id), 1, (state) => found(state)).then(each),
    caseOfException(logs, id),
    ...[...new Set([id, ...spellingsOf(id.replace(/^order\s+/i, ''))])].map((spelling) =>
      orderNamed(logs, spelling),
    ),
    paymentNamed(logs, id),
  ]);
  return all.flat();
}
