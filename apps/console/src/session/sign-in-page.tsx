import { useState, type ReactNode } from 'react';
import { useAnswer } from '../api/queries';
import logo from '../shell/logo.svg';
import { Form } from '../ui/form';
import { Notice } from '../ui/notice';
import { signIn } from './session';

export function SignInPage({ problem }: { problem?: string }): ReactNode {
  const [token, setToken] = useState('');
  const hasProvider = useAnswer('GET /v1/operations/sign-in', {}).data?.provider;
  return (
    <main className="sign-in">
      <title>Sign in · Redress</title>
      <div className="card stack">
        <img src={logo} alt="" width="40" height="40" />
        <h1>Sign in to Redress</h1>
        {problem && <Notice tone="bad">{problem}</Notice>}
        {hasProvider && (
          <a className="button primary" href="/v1/operations/sign-in/start">
            Sign in with your work account
          </a>
        )}
        <Form onSubmit={() => signIn(token)}>
          <label className="field">
            Staff token or sign-in link
            <input
              type="password"
              required
              autoFocus
              autoComplete="off"
              value={token}
              onChange={({ target }) => setToken(target.value)}
            />
          </label>
          <button className={hasProvider ? undefined : 'primary'}>Sign in</button>
        </Form>
        <p className="hint">
          Whoever runs Redress can make you one with{' '}
          <code>redress token --data FOLDER --role manager --sub NAME</code>, where the folder is the one that
          the server was started on. For the sample shop, use the link that <code>npm start</code> printed. It
          is kept only in this tab.
        </p>
      </div>
    </main>
  );
}
