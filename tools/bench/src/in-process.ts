import { NewMessage, type CaseView } from '@redress/api';
import { OpeningComplaint, parse } from '@redress/contracts';
import { Cases, CasesController, viewOfCase } from '@redress/customer';
import type { Contender, Scratch } from './contender';
import { SAYS, checkAnswer, customerOf, isAnswered } from './earbuds';
import { EmbeddedShop } from './embedded-shop';

/** Redress driven as the peers are: by function calls, with all that lies behind its routes. */
export async function inProcess({ folder }: Pick<Scratch, 'folder'>): Promise<Contender> {
  const shop = await EmbeddedShop.open(folder);
  const routes = shop.host.app.get(CasesController);
  const caseIds = new Map<number, string>();
  const listeners = new Map<string, (view: CaseView) => void>();
  shop.host.app.get(Cases).onChange((_id, state) => listeners.get(state.customerId)?.(viewOfCase(state)));

  return {
    stock: (from, to) => shop.stock(from, to),
    settle: () => shop.settle(),
    async turn(caseNumber, turn) {
      const caller = { role: 'customer', sub: customerOf(caseNumber) } as const;
      const cause = { actor: `customer:${caller.sub}` };
      const answered = new Promise<CaseView>((resolve) =>
        listeners.set(caller.sub, (view) => isAnswered(view, turn) && resolve(view)),
      );
      const [body, caseId] = [{ text: SAYS[turn] }, caseIds.get(caseNumber)];
      await (caseId === undefined
        ? routes.open(parse(OpeningComplaint, body), caller, cause)
        : routes.write(caseId, parse(NewMessage, body), caller, cause));
      const view = await answered;
      checkAnswer(view, turn);
      listeners.delete(caller.sub);
      if (view.status === 'resolved') caseIds.delete(caseNumber);
      else caseIds.set(caseNumber, view.id);
    },
    verify: (cases) => shop.verify(cases),
    close: () => shop.host.stop(),
  };
}
