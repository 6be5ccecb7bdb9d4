import { DBOS } from '@dbos-inc/dbos-sdk';
import { SAYS, TOOLS, contender, model } from './workload.mjs';

const WAIT_SECONDS = 60;

const refundCase = DBOS.registerWorkflow(
  async () => {
    for (const turn of SAYS.keys()) {
      if (turn > 0) await DBOS.recv('customer', WAIT_SECONDS);
      const { calls } = await DBOS.runStep(async () => model(turn, false), { name: 'model' });
      for (const { name, args } of calls)
        await DBOS.runStep(async () => TOOLS[name](args, DBOS.workflowID), { name });
      const { text } = await DBOS.runStep(async () => model(turn, true), { name: 'model' });
      await DBOS.setEvent(`answer-${turn}`, text);
    }
  },
  { name: 'refundCase' },
);

export async function open({ databaseUrl }) {
  DBOS.setConfig({
    name: 'peer',
    systemDatabaseUrl: databaseUrl,
    logLevel: 'error',
    enableOTLP: false,
    tracingEnabled: false,
    notificationCoalesceMs: 1, // the default holds each answer back for up to 10 ms
  });
  await DBOS.launch();
  async function answerTo(caseId, turn) {
    if (turn === 0) await DBOS.startWorkflow(refundCase, { workflowID: caseId })(SAYS[0]);
    else await DBOS.send(caseId, SAYS[turn], 'customer');
    return DBOS.getEvent(caseId, `answer-${turn}`, WAIT_SECONDS);
  }
  return contender(answerTo, () => DBOS.shutdown());
}
