import { isFinalDenial, type Direction, type ToolUse } from '@redress/contracts';
import { isJSON } from 'class-validator';
import type { ChatCompletionMessageParam } from 'openai/resources/chat/completions';
import { MAX_WORDS_LENGTH } from '../composing/word-check';
import type { Answer, Composition, CustomerMessage, AgentSession } from '../sessions/session';
import { outlineOf, rulesIn } from '../tools/reading';
import { readEcho } from './echo';
import type { Prompt } from './prompt';

type Message = ChatCompletionMessageParam;

const CHARGES_SHOWN = 10;
const CONTACTS_SHOWN = 5;
const BRIDGE: Message = { role: 'assistant', content: '(Read the results.)' };

/** The messages run from what changes least to what changes most: instructions, direction, records, conversation, steps. */
export function messagesFor(
  session: AgentSession,
  { instructions }: Prompt,
  direction: Direction,
): Message[] {
  const { earlier, topicMessages, turn } = session;
  const notes = [
    ...turn.directionChanges.map(
      ({ from, to, changes, note }) =>
        `The operator changed the direction from version ${from} to ${to} (${note}):\n${changes}\nWhat you have finished stands. Apply this to what remains.`,
    ),
    ...(turn.composition ? [taskOf(turn.composition)] : []),
  ];
  return withRolesInTurn([
    { role: 'system', content: [instructions, textOf(direction)].filter((part) => part !== '').join('\n\n') },
    {
      role: 'user',
      content: `From Redress, this customer's records:\n${JSON.stringify(recordsOf(session))}`,
    },
    ...[...earlier, ...topicMessages].flatMap(asMessages),
    ...stepsOf(session),
    ...notes.map((note): Message => ({ role: 'user', content: `From Redress: ${note}` })),
  ]);
}

function textOf({ mission, declaration, principles }: Direction): string {
  const lines = [
    mission,
    declaration,
    ...principles.map(
      ({ title, description }, i) => `${i + 1}. ${title}${description && `: ${description}`}`,
    ),
  ];
  const stated = lines.filter((line) => line !== '');
  return stated.length > 0
    ? `The operator's direction, with its principles in order of weight:\n${stated.join('\n')}`
    : '';
}

function recordsOf({ evidence, turn }: AgentSession): object {
  const charges = evidence.charges
    .slice(0, CHARGES_SHOWN)
    .map((charge) => ({ ...charge, customerId: undefined }));
  return {
    now: turn.startedAt,
    orders: evidence.orders.map(outlineOf),
    charges,
    earlierContacts: evidence.customer?.contacts.slice(0, CONTACTS_SHOWN),
    ...rulesIn(evidence),
    returnAddress: evidence.policy?.rulebook.returnAddress,
    openOffer: turn.openOffer,
  };
}

function taskOf({ draft, problems }: Composition): string {
  const rules = `The shop's own statement gives every fact, amount and next step. Your words are courtesy only: under ${MAX_WORDS_LENGTH} characters, with no question, and nothing about money, eligibility, actions, causes or times.`;
  const task = draft
    ? `Your draft is finished: ${JSON.stringify(draft.words)}. Call finalize_reply under the new direction.`
    : 'Your conclusion stands. Call write_reply with a sentence or two to go around it.';
  return `${task} ${rules}${problems ? ` Your last words were not sent, for: ${problems.join(', ')}.` : ''}`;
}

function asMessages({ text, complaint, address, picked, asked, answered }: CustomerMessage): Message[] {
  const said = [picked ?? complaint, address && { address }, text]
    .filter((part) => part)
    .map((part) => JSON.stringify(part));
  const answer = asked
    ? `(Asked ${asked.template}, with the choices ${JSON.stringify(asked.choices ?? asked.orders)})`
    : answered && summaryOf(answered);
  return [
    { role: 'user', content: `The customer${picked ? ' picked a choice' : ''}: ${said.join(' ')}` },
    ...(answer === undefined ? [] : [{ role: 'assistant' as const, content: answer }]),
  ];
}

function summaryOf({ reply, proposed }: Answer): string {
  if (reply) return `(Told them ${JSON.stringify(reply)})`;
  return proposed ? `(Proposed ${JSON.stringify(proposed)})` : '(Handed the case to a person.)';
}

function stepsOf({ turn }: AgentSession): Message[] {
  // The calls that have no result of their own are the claims, and Policy's rulings are in the same order.
  const rulings = turn.rulings.map(({ quote, exceptionFor, denial }) =>
    JSON.stringify({
      quote,
      exceptionFor,
      denial: denial && { ...denial, final: isFinalDenial(denial.code) },
    }),
  );
  const resultOf = (use: ToolUse): string => use.result ?? rulings.shift() ?? '';
  return turn.steps.flatMap(({ personal }): Message[] => {
    const { uses = [], text, echo } = personal ?? {};
    const { message, calls: ofCalls } = readEcho(echo);
    // Some servers refuse an empty message.
    if (uses.length === 0) return text ? [{ ...message, role: 'assistant', content: text }] : [];
    const idOf = ({ id }: ToolUse, at: number): string => ofCalls[at]?.id ?? id;
    const calls = uses.map((use, at) => ({
      ...ofCalls[at],
      id: idOf(use, at),
      type: 'function' as const,
      function: { name: use.tool, arguments: validJson(use.arguments) },
    }));
    return [
      { ...message, role: 'assistant', content: text ?? null, tool_calls: calls },
      ...uses.map((use, at) => ({
        role: 'tool' as const,
        tool_call_id: idOf(use, at),
        content: resultOf(use),
      })),
    ];
  });
}

/** Some servers parse the history, and would refuse the model's own malformed arguments. */
const validJson = (text: string): string => (isJSON(text) ? text : '{}');

/** Some chat templates refuse two user messages in a row, and Mistral's refuse one straight after a tool's result. */
function withRolesInTurn(messages: Message[]): Message[] {
  return messages.reduce<Message[]>((merged, message) => {
    const last = merged.at(-1);
    if (last?.role === 'tool' && message.role === 'user') return [...merged, BRIDGE, message];
    const [before, after] = [userTextOf(last), userTextOf(message)];
    if (before === undefined || after === undefined) return [...merged, message];
    return merged.with(-1, { role: 'user', content: `${before}\n\n${after}` });
  }, []);
}

const userTextOf = (message?: Message): string | undefined =>
  message?.role === 'user' && typeof message.content === 'string' ? message.content : undefined;
