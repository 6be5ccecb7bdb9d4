import { useEffect, useRef, type ReactNode } from 'react';
import { Link, Redirect, Route, Switch, useLocation } from 'wouter';
import { useRulebook } from '../api/shop';
import { CasePage } from '../case/case-page';
import { CasesPage } from '../cases/cases-page';
import { CustomerPage } from '../customer/customer-page';
import { OverviewPage } from '../overview/overview-page';
import { PolicyPage } from '../policy/policy-page';
import { QueuePage } from '../queue/queue-page';
import { useRenewal } from '../session/renewal';
import { useSession } from '../session/session';
import { SignInPage } from '../session/sign-in-page';
import type { Staff } from '../session/staff';
import { TryItPage } from '../try-it/try-it-page';
import { Page } from '../ui/page';
import { Empty } from '../ui/states';
import { WebhooksPage } from '../webhooks/webhooks-page';
import { MODES } from '../words/labels';
import { CrashGuard } from './crash-guard';
import { customerIdIn } from './path';
import { Sidebar } from './sidebar';

export function App(): ReactNode {
  const { staff, problem } = useSession();
  return staff ? <Console staff={staff} /> : <SignInPage problem={problem} />;
}

function Console({ staff }: { staff: Staff }): ReactNode {
  const main = useRef<HTMLElement>(null);
  const [location] = useLocation();
  const section = location.split('/')[1] ?? '';
  // The queue stays one page while its items are opened.
  const page = section === 'cases' || section === 'customers' ? location : section;
  useRenewal(staff);
  const shown = useRef(page);
  useEffect(() => {
    if (shown.current === page) return;
    shown.current = page;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [page]);

  return (
    <div className="console">
      <a
        className="skip"
        href="#content"
        onClick={(event) => {
          // The fragment holds the route.
          event.preventDefault();
          main.current?.focus();
        }}
      >
        Skip to content
      </a>
      <Sidebar staff={staff} section={section} />
      <main id="content" ref={main} tabIndex={-1}>
        <Banner />
        <CrashGuard key={page}>
          <Routes />
        </CrashGuard>
      </main>
    </div>
  );
}

function Banner(): ReactNode {
  const rulebook = useRulebook().data?.rulebook;
  if (rulebook?.paymentsStopped) {
    return (
      <p className="banner bad" role="status">
        <strong>Payments are stopped.</strong> Refunds, parcels and store credit wait until a manager resumes
        them in <Link href="/policy">Policy</Link>.
      </p>
    );
  }
  if (!rulebook || rulebook.mode === 'live') return null;
  const [name, effect] = MODES[rulebook.mode];
  return (
    <p className="banner warn" role="status">
      <strong>{name} mode.</strong> {effect}
    </p>
  );
}

function Routes(): ReactNode {
  return (
    <Switch>
      <Route path="/queue/:kind?/:id?">{({ kind, id }) => <QueuePage kind={kind} id={id} />}</Route>
      <Route path="/cases" component={CasesPage} />
      <Route path="/cases/:id">{({ id }) => <CasePage key={id} id={id} />}</Route>
      <Route path="/customers/:id">{({ id }) => <CustomerPage key={id} id={customerIdIn(id)} />}</Route>
      <Route path="/policy" component={PolicyPage} />
      <Route path="/overview" component={OverviewPage} />
      <Route path="/webhooks" component={WebhooksPage} />
      <Route path="/try/:customerId?">{({ customerId }) => <TryItPage customerId={customerId} />}</Route>
      <Route path="/">
        <Redirect to="/queue" replace />
      </Route>
      <Route>
        <Page title="Not found">
          <Empty title="There is no such page">
            <Link href="/queue">Go to the queue</Link>
          </Empty>
        </Page>
      </Route>
    </Switch>
  );
}
