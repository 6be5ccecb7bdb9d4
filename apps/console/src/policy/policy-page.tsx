import type { ReactNode } from 'react';
import { useRulebook, useShop } from '../api/shop';
import { useKept } from '../session/kept';
import { Choice } from '../ui/choice';
import { Page } from '../ui/page';
import { Loaded } from '../ui/states';
import { Access } from './access';
import { DirectionEditor } from './direction-editor';
import { CurrentDirectionOutage } from './direction-outage';
import { History } from './history';
import { RulebookEditor } from './rulebook-editor';
import { StopSwitch } from './stop-switch';

const TABS = [
  ['rulebook', 'Rulebook'],
  ['direction', 'Direction'],
  ['history', 'History'],
  ['access', 'Access'],
] as const;

export function PolicyPage(): ReactNode {
  const [tab, setTab] = useKept<(typeof TABS)[number][0]>('policy tab', 'rulebook');
  const rulebook = useRulebook();
  const shop = useShop();
  return (
    <Page
      title="Policy"
      lead="The rulebook decides what is offered. The direction guides how the agent weighs and words things."
      aside={<Choice label="Section" options={TABS} value={tab} onChange={setTab} />}
    >
      {tab !== 'rulebook' && <CurrentDirectionOutage />}
      {/* Hidden and not removed, so that a draft outlasts a look at another tab. */}
      <div className="stack" hidden={tab !== 'rulebook'}>
        <Loaded query={rulebook}>
          {(current) => (
            <>
              <StopSwitch stopped={current.rulebook.paymentsStopped} />
              <RulebookEditor current={current} />
            </>
          )}
        </Loaded>
      </div>
      <div className="stack" hidden={tab !== 'direction'}>
        <Loaded query={shop}>{(info) => <DirectionEditor shop={info} />}</Loaded>
      </div>
      {tab === 'history' && (
        <Loaded query={shop}>{({ directionKey }) => <History directionKey={directionKey} />}</Loaded>
      )}
      {tab === 'access' && <Access />}
    </Page>
  );
}
