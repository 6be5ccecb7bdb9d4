import { useState, type ReactNode } from 'react';
import logo from '../shell/logo.svg';
import { Form } from '../ui/form';
import { Notice } from '../ui/notice';
import { signIn } from './session';

export function SignInPage({ problem }: { problem?: string }): ReactNode {
  const [token, setToken] = useState('');
  return (
    <main className="sign-in">
      <title>Sign in · Redress</title>
      <div className="card stack">
        <img src={logo} alt="" width="40" height="40" />
        <h1>Sign in to Redress</h1>
        {problem && <Notice tone="bad">{problem}</Notice>}
        <Form onSubmit={() => signIn(token.trim())}>
          <label className="field">
            Staff token
            <input
              type="password"
              required
              autoFocus
              autoComplete="off"
              value={token}
              onChange={({ target }) => setToken(target.value)}
            />
          </label>
          <button className="primary">Sign in</button>
        </Form>
        <p className="hint">
          Whoever runs Redress can make you one with <code>redress token --role manager --sub NAME</code>. It
          is kept only in this tab.
        </p>
      </div>
    </main>
  );
}
