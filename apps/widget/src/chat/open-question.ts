import type { CaseView } from '@redress/api';
import type { Choice } from '@redress/contracts';

/** Past this many, typing a quantity is quicker than finding its button. */
const MAX_QUANTITY_BUTTONS = 12;

/** The messages without the open question's numbered list, which the buttons stand in for. */
export function withoutOpenList({ messages, choices = [] }: CaseView): CaseView['messages'] {
  if (choices.length === 0) return messages;
  const list = choices.map(({ label }, i) => `\n${i + 1}. ${label}`).join('');
  const asking = messages.findLast(({ from, text }) => from === 'agent' && text.endsWith(list));
  return messages.map((message) =>
    message === asking ? { ...message, text: message.text.slice(0, -list.length).trimEnd() } : message,
  );
}

/** An open offer has buttons of its own to approve and decline. */
export function choicesWithButtons({ asks, choices = [], offers = [] }: CaseView): Choice[] {
  if (asks === 'quantity' && choices.length > MAX_QUANTITY_BUTTONS)
    return choices.filter(({ means }) => means.items === undefined);
  const hasOpenOffer = offers.some(({ status }) => status === 'open');
  return hasOpenOffer ? choices.filter(({ means }) => means.decision === undefined) : choices;
}
