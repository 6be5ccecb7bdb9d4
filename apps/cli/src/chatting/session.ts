import type { ConsentAnswer } from '@redress/api';
import { clearLine, createInterface, cursorTo, type Interface } from 'node:readline';
import { SECOND } from '@redress/contracts';
import { ApiRefusal, Conversation, type ApiClient, type Message } from '@redress/sdk';
import { printable, speech, styled } from '@redress/terminal';
import { hintFor } from './hint';

const SPEAKERS: Partial<Record<Message['from'], string>> = { customer: 'You', staff: 'Staff' };

const DECISIONS = new Map<string, ConsentAnswer['decision']>([
  ['/approve', 'approve'],
  ['/decline', 'decline'],
]);

/** Refusals of one message, after which the customer can write another. */
const RECOVERABLE = [400, 409, 413, 422, 429];

/** Sends each line of standard input, and prints the case's messages as they arrive. */
export async function chat(api: ApiClient, caseId?: string): Promise<void> {
  const { stdin, stdout } = process;
  const interactive = stdin.isTTY && stdout.isTTY;
  let prompting: Interface | undefined;
  let justTyped: string | undefined;

  function print(line: string): void {
    if (prompting) {
      cursorTo(stdout, 0);
      clearLine(stdout, 0);
    }
    console.log(line);
    prompting?.prompt(true);
  }

  function remark(text: string): void {
    print(styled('dim', speech('', text, 'green')));
  }

  function show({ id, from, text, automatic }: Message): void {
    const isOwn = from === 'customer';
    if (isOwn && text === justTyped) justTyped = undefined;
    else print(speech(SPEAKERS[from] ?? 'Redress', text, isOwn ? 'cyan' : 'green'));
    if (automatic) remark('That reads as an automatic reply, so Redress did not act on it.');
    const { view } = conversation;
    const hint = view && id === view.messages.at(-1)?.id && hintFor(view);
    if (hint) remark(hint);
  }

  const conversation = new Conversation(api, show, caseId);
  // A wrong address or token is better found before anything is typed.
  await api.submit('GET /v1/cases', { query: { limit: 1 } });
  await conversation.refresh();
  await conversation.waitForAnswer();

  const prompt = `${styled(['bold', 'cyan'], '     You')}  `;
  const lines = createInterface({ input: stdin, output: interactive ? stdout : undefined, prompt });
  lines.on('close', () => (prompting = undefined));
  if (interactive) {
    print(styled('dim', 'Say what went wrong with your order. Ctrl+D leaves.'));
    prompting = lines;
    lines.prompt();
  }
  // Staff, or a slow gateway, can write at any time. If the server is away, the next line sent says so.
  const watch = setInterval(() => void conversation.refresh().catch(() => undefined), SECOND);
  try {
    for await (const line of lines) {
      const text = line.trim();
      if (interactive) justTyped = text;
      if (text !== '') await send(conversation, text);
      prompting?.prompt(true);
    }
  } finally {
    clearInterval(watch);
    lines.close();
    const { view } = conversation;
    if (view)
      print(
        styled(
          'dim',
          `\nThe case is ${view.status.replace('_', ' ')}. Resume it with --case ${printable(view.id)}`,
        ),
      );
  }
}

async function send(conversation: Conversation, text: string): Promise<void> {
  const decision = DECISIONS.get(text.toLowerCase());
  const offer = conversation.openOffer;
  try {
    if (decision === undefined) await conversation.say(text);
    else if (offer) await conversation.answer(offer, decision);
    else notSent('No offer is open.');
  } catch (error) {
    if (!(error instanceof ApiRefusal && RECOVERABLE.includes(error.status))) throw error;
    notSent(error.message);
  }
  await conversation.waitForAnswer();
}

function notSent(why: string): void {
  console.error(`Not sent. ${printable(why)}`);
  process.exitCode = 1;
}
