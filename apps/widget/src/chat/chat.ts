import type { CaseView } from '@redress/api';
import { ApiError, followCase } from '@redress/sdk';
import { keep, kept } from '../kept';
import type { Visitor } from '../session/visitor';
import { deliver, lengthOf, newKey, type Content, type Outgoing } from './outgoing';

const RETRY_MS = 2000;
const CASES_LISTED = 10;
const OUT_OF_DATE = ['choice_closed', 'offer_closed', 'offer_expired', 'offer_mismatch'];

interface Kept {
  caseId?: string;
  outbox: Outgoing[];
}

export interface ChatState extends Kept {
  isLoading: boolean;
  cases: CaseView[];
  view?: CaseView;
  isOffline: boolean;
  /** Why the last thing that was sent was refused, with its words, so that they need not be typed again. */
  refusal?: { reason: string; text?: string };
  hasEnded: boolean;
}

/** One visitor's conversations. What they send waits in an outbox, in order, through a lost connection or a reload. */
export class Chat {
  state: ChatState;
  private readonly name: string;
  private following?: AbortController;
  private isStopped = false;
  private isSending = false;

  constructor(
    private readonly visitor: Visitor,
    private readonly onChange: (state: ChatState) => void,
  ) {
    this.name = `chat ${visitor.id} ${visitor.caseId ?? ''}`;
    this.state = { outbox: [], isLoading: true, cases: [], isOffline: false, hasEnded: false };
  }

  async start(): Promise<void> {
    const before = kept<Kept | undefined>(this.name, undefined);
    const cases = this.visitor.caseId === undefined ? await this.listCases() : [];
    if (!cases) return;
    const unfinished = cases.find(({ status }) => status !== 'resolved');
    this.update({ cases, isLoading: false, outbox: before?.outbox ?? [] });
    this.show(this.visitor.caseId ?? (before ? before.caseId : unfinished?.id));
    await this.sendAll();
  }

  stop(): void {
    this.isStopped = true;
    this.following?.abort();
  }

  /** No id starts a new conversation. */
  show(caseId?: string): void {
    const { cases, view } = this.state;
    const known = view ? [view, ...cases.filter(({ id }) => id !== view.id)] : cases;
    this.update({ caseId, cases: known, view: known.find(({ id }) => id === caseId), refusal: undefined });
    this.follow();
  }

  /** A hidden tab lets go, because a browser allows a host only six connections. */
  follow(): void {
    this.following?.abort();
    const { caseId } = this.state;
    if (caseId === undefined || document.hidden || this.isStopped) return;
    const { signal } = (this.following = new AbortController());
    const onConnection = (isConnected: boolean): void => this.update({ isOffline: !isConnected });
    const read = async (): Promise<void> => {
      for await (const view of followCase(this.visitor.client, caseId, { signal, onConnection }))
        if (!signal.aborted) this.update({ view });
    };
    read().catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 404 && this.visitor.caseId === undefined)
        this.show(undefined);
      else this.update({ hasEnded: true });
    });
  }

  send(...contents: Content[]): void {
    const after = lengthOf(this.state.view);
    const items = contents.map((content) => ({ ...content, key: newKey(), after }));
    this.update({ outbox: [...this.state.outbox, ...items], refusal: undefined });
    void this.sendAll();
  }

  private async listCases(): Promise<CaseView[] | undefined> {
    const query = { limit: CASES_LISTED };
    const page = await this.persist(() => this.visitor.client.call('GET /v1/cases', { query })).catch(() =>
      this.update({ hasEnded: true }),
    );
    return page?.items;
  }

  private async sendAll(): Promise<void> {
    if (this.isSending) return;
    this.isSending = true;
    for (let item; !this.isStopped && !this.state.hasEnded && (item = this.state.outbox[0]);)
      await this.sendOne(item);
    this.isSending = false;
  }

  private async sendOne(item: Outgoing): Promise<void> {
    const { caseId } = this.state;
    const rest = (): Outgoing[] => this.state.outbox.filter((each) => each !== item);
    try {
      const view = await this.persist(() => deliver(this.visitor.client, caseId, item));
      if (this.isStopped) return;
      const isNewer = view && (caseId === undefined || lengthOf(view) > lengthOf(this.state.view));
      this.update({ outbox: rest(), ...(isNewer && { view, caseId: view.id }) });
      if (caseId === undefined) this.follow();
    } catch (error) {
      if (!(error instanceof ApiError) || error.status === 401) {
        this.update({ hasEnded: true });
        return;
      }
      const reason = OUT_OF_DATE.includes(error.problem?.code ?? '')
        ? 'That is no longer open, so nothing was done.'
        : error.message;
      // What followed the words that were to open a case has nowhere to go.
      const outbox = caseId === undefined ? rest().filter((each) => 'text' in each) : rest();
      this.update({ outbox, refusal: { reason, text: 'text' in item ? item.text : undefined } });
    }
  }

  /** Repeats a request until it is answered. It gives nothing if the chat stops first. */
  private async persist<T>(request: () => Promise<T>): Promise<T | undefined> {
    while (!this.isStopped) {
      try {
        const answer = await request();
        this.update({ isOffline: false });
        return answer;
      } catch (error) {
        if (error instanceof ApiError && !error.isTransient) throw error;
        this.update({ isOffline: true });
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
    return undefined;
  }

  private update(change: Partial<ChatState>): void {
    if (this.isStopped) return;
    this.state = { ...this.state, ...change };
    const { caseId, outbox, isLoading } = this.state;
    // A file cannot be kept, so one that is still on its way is lost at a reload.
    if (!isLoading) keep(this.name, { caseId, outbox: outbox.filter((item) => !('file' in item)) });
    this.onChange(this.state);
  }
}
