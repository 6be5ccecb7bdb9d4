import { AIMessage, HumanMessage } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { Command, END, MessagesAnnotation, START, StateGraph, interrupt } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import { SqliteSaver } from '@langchain/langgraph-checkpoint-sqlite';
import { ToolNode } from '@langchain/langgraph/prebuilt';
import { z } from 'zod';
import { ANSWERS, SAYS, TOOLS, contender, model } from './workload.mjs';

process.env.LANGSMITH_TRACING = process.env.LANGCHAIN_TRACING_V2 = 'false';

const tools = Object.entries(TOOLS).map(([name, run]) =>
  tool((args, { configurable }) => JSON.stringify(run(args, configurable.thread_id)), {
    name,
    description: name,
    schema: z.object({ orderId: z.string() }),
  }),
);

function askModel({ messages }) {
  const turn = messages.filter(({ type }) => type === 'human').length - 1;
  const { text, calls } = model(turn, messages.at(-1).type === 'tool');
  return { messages: [new AIMessage({ content: text, tool_calls: calls })] };
}

const awaitCustomer = ({ messages }) => ({
  messages: [new HumanMessage(interrupt(messages.at(-1).content))],
});

function afterModel({ messages }) {
  const { tool_calls: calls, content } = messages.at(-1);
  if (calls.length > 0) return 'tools';
  return content === ANSWERS.at(-1) ? END : 'customer';
}

function runOn(checkpointer, close) {
  const graph = new StateGraph(MessagesAnnotation)
    .addNode('model', askModel)
    .addNode('tools', new ToolNode(tools, { handleToolErrors: false }))
    .addNode('customer', awaitCustomer)
    .addEdge(START, 'model')
    .addEdge('tools', 'model')
    .addEdge('customer', 'model')
    .addConditionalEdges('model', afterModel)
    .compile({ checkpointer });
  async function answerTo(caseId, turn) {
    const input =
      turn === 0 ? { messages: [new HumanMessage(SAYS[0])] } : new Command({ resume: SAYS[turn] });
    const { messages } = await graph.invoke(input, {
      configurable: { thread_id: caseId },
      durability: 'sync',
    });
    return messages.at(-1).content;
  }
  return contender(answerTo, close);
}

/** With `sqlite`, a file that is as durable as Redress's. Without, PostgreSQL. */
export async function open({ databaseUrl, sqlite }) {
  if (sqlite) return runOn(new SqliteSaver(sqlite), async () => sqlite.close());
  const checkpointer = PostgresSaver.fromConnString(databaseUrl);
  await checkpointer.setup();
  return runOn(checkpointer, () => checkpointer.end());
}
