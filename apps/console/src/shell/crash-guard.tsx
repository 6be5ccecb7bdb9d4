import { Component, type ReactNode } from 'react';
import { Notice } from '../ui/notice';
import { Page } from '../ui/page';

interface State {
  error?: Error;
}

/** Keeps a fault in one page from blanking the others, and the stop switch with them. */
export class CrashGuard extends Component<{ children: ReactNode }, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <Page title="This page could not be shown">
        <Notice tone="bad">
          <span>{error.message}</span>
          <button onClick={() => location.reload()}>Reload</button>
        </Notice>
      </Page>
    );
  }
}
