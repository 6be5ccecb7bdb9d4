import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useLiveUpdates, type Connection } from '../api/live';
import { useShop } from '../api/shop';
import { endSession } from '../session/renewal';
import { signIn } from '../session/session';
import type { Staff } from '../session/staff';
import { Icon, type IconName } from '../ui/icon';
import { inWords } from '../words/labels';
import logo from './logo.svg';

const SECTIONS: [section: string, label: string, icon: IconName][] = [
  ['queue', 'Queue', 'queue'],
  ['cases', 'Cases', 'cases'],
  ['policy', 'Policy', 'policy'],
  ['overview', 'Overview', 'overview'],
  ['webhooks', 'Webhooks', 'send'],
  ['try', 'Try it', 'play'],
];

const CONNECTIONS: Record<Connection, string> = {
  connecting: 'Connecting…',
  live: 'Updating live',
  lost: 'Reconnecting…',
};

export function Sidebar({ staff, section: current }: { staff: Staff; section: string }): ReactNode {
  const connection = useLiveUpdates(staff.token);
  const { sample, gateway } = useShop().data ?? {};
  return (
    <header className="sidebar">
      <div className="brand">
        <img src={logo} alt="" width="30" height="30" />
        <div>
          <strong>Redress</strong>
          <small>{sample ? 'Sample shop' : gateway === 'sandbox' && 'Sandbox payments'}</small>
        </div>
      </div>
      <nav aria-label="Pages">
        {SECTIONS.filter(([section]) => section !== 'try' || sample).map(([section, label, icon]) => (
          <Link key={section} href={`/${section}`} aria-current={section === current && 'page'}>
            <Icon name={icon} />
            {label}
          </Link>
        ))}
      </nav>
      <div className="account">
        <p className={`connection ${connection}`} role="status">
          {CONNECTIONS[connection]}
        </p>
        {sample && (
          <label className="field">
            View as
            <select
              value={staff.role}
              onChange={({ target }) =>
                signIn(sample.staff.find(({ role }) => role === target.value)?.token ?? staff.token)
              }
            >
              {sample.staff.map(({ role }) => (
                <option key={role} value={role}>
                  {inWords(role)}
                </option>
              ))}
            </select>
          </label>
        )}
        <div className="spread">
          <div className="clipped">
            <strong>{staff.name}</strong>
            <small>{inWords(staff.role)}</small>
          </div>
          <button onClick={() => void endSession(staff)}>Sign out</button>
        </div>
      </div>
    </header>
  );
}
