import { useId, type ReactNode } from 'react';
import { useObstacle, type Duty } from '../session/permissions';
import { Icon } from './icon';

/** Disables the controls inside for a role that may not use them, and says why. */
export function Guarded({ duty, children }: { duty: Duty; children: ReactNode }): ReactNode {
  const obstacle = useObstacle(duty);
  const id = useId();
  return (
    <fieldset className="stack" disabled={obstacle !== undefined} aria-describedby={obstacle && id}>
      {obstacle && (
        <p className="obstacle" id={id}>
          <Icon name="lock" />
          {obstacle}
        </p>
      )}
      {children}
    </fieldset>
  );
}
