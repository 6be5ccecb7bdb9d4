import type { Reason, Rulebook, Rules } from '@redress/contracts';
import type { ReactNode } from 'react';
import { Toggle } from '../ui/toggle';
import { REASONS } from '../words/labels';
import { useLastValue } from './last-value';
import { PersonalLimits } from './personal-limits';
import { RemedySettings } from './remedy-settings';
import { AmountsSetting, CountSetting, Section, type Editing } from './settings';

/** What a rule starts from when it is first turned on. */
const STARTING: Required<Rules> = {
  DEFECTIVE: { windowDays: 30, keepItemsUnder: {} },
  NOT_RECEIVED: {},
  REPLACEMENT_LOST: { windowDays: 30, exceptionOutsideWindow: true },
  LATE_DELIVERY: { maxRefund: {}, recurrenceDays: 30 },
  DUPLICATE_CHARGE: { withinHours: 24 },
  CANCEL: {},
  CHANGED_MIND: { windowDays: 30 },
  MISSING_ITEM: { windowDays: 30, keepItemsUnder: {} },
  WRONG_ITEM: { windowDays: 30, keepItemsUnder: {} },
  CHANGE_ORDER: {},
  CHANGE_ADDRESS: {},
  GOODWILL: { limits: [] },
};

function Rule<R extends Reason>({
  reason,
  lead,
  value: rulebook,
  onChange,
  children,
}: Editing<Rulebook> & {
  reason: R;
  lead: string;
  children?: (rule: NonNullable<Rules[R]>, edit: (change: Partial<Rules[R]>) => void) => ReactNode;
}): ReactNode {
  const { rules } = rulebook;
  const rule = rules[reason];
  const last = useLastValue(rule, (earlier) => earlier.rules[reason]) ?? STARTING[reason];
  const set = (changed?: Partial<Rules[R]>): void =>
    onChange({ ...rulebook, rules: { ...rules, [reason]: changed } });
  return (
    <Section title={REASONS[reason]} lead={rule ? lead : 'There is no rule, so a person decides each one.'}>
      <Toggle
        label="Use this rule"
        value={rule !== undefined}
        onChange={(isOn) => set(isOn ? last : undefined)}
      />
      {rule && children?.(rule, (change) => set({ ...rule, ...change }))}
      {rule && <RemedySettings reason={reason} value={rulebook} onChange={onChange} />}
    </Section>
  );
}

function Window({ value, onChange }: Editing<number>): ReactNode {
  return (
    <CountSetting
      label="Window after delivery"
      unit="days"
      range={[0, 3650]}
      value={value}
      onChange={onChange}
    />
  );
}

export function RuleSettings(editing: Editing<Rulebook>): ReactNode {
  return (
    <>
      <Rule
        {...editing}
        reason="DEFECTIVE"
        lead="Covers the faulty items. A currency with no amount goes to a person."
      >
        {(rule, edit) => (
          <>
            <Window value={rule.windowDays} onChange={(windowDays) => edit({ windowDays })} />
            <AmountsSetting
              label="No return is needed under"
              value={rule.keepItemsUnder}
              onChange={(keepItemsUnder) => edit({ keepItemsUnder })}
            />
          </>
        )}
      </Rule>
      <Rule {...editing} reason="NOT_RECEIVED" lead="Covers a parcel that the carrier reports as lost." />
      <Rule {...editing} reason="REPLACEMENT_LOST" lead="Covers the items when their replacement is lost.">
        {(rule, edit) => (
          <>
            <Window value={rule.windowDays} onChange={(windowDays) => edit({ windowDays })} />
            <Toggle
              label="A manager may grant it after the window"
              value={rule.exceptionOutsideWindow}
              onChange={(exceptionOutsideWindow) => edit({ exceptionOutsideWindow })}
            />
          </>
        )}
      </Rule>
      <Rule
        {...editing}
        reason="LATE_DELIVERY"
        lead="Covers the shipping fee. A currency with no amount goes to a person."
      >
        {(rule, edit) => (
          <>
            <CountSetting
              label="Open a ticket if it happens again within"
              unit="days"
              range={[1, 365]}
              value={rule.recurrenceDays}
              onChange={(recurrenceDays) => edit({ recurrenceDays })}
            />
            <AmountsSetting
              label="Refund at most"
              value={rule.maxRefund}
              onChange={(maxRefund) => edit({ maxRefund })}
            />
          </>
        )}
      </Rule>
      <Rule
        {...editing}
        reason="DUPLICATE_CHARGE"
        lead="Refunds the later of two equal charges, without asking for consent."
      >
        {(rule, edit) => (
          <CountSetting
            label="Charges are duplicates within"
            unit="hours"
            range={[1, 720]}
            value={rule.withinHours}
            onChange={(withinHours) => edit({ withinHours })}
          />
        )}
      </Rule>
      <Rule {...editing} reason="CANCEL" lead="Cancels and refunds an order that is still pending." />
      <Rule {...editing} reason="CHANGED_MIND" lead="Covers the items once they are back, without shipping.">
        {(rule, edit) => <Window value={rule.windowDays} onChange={(windowDays) => edit({ windowDays })} />}
      </Rule>
      {(['MISSING_ITEM', 'WRONG_ITEM'] as const).map((reason) => (
        <Rule
          key={reason}
          {...editing}
          reason={reason}
          lead="Covers the items, and nothing comes back. A currency with no amount goes to a person."
        >
          {(rule, edit) => (
            <>
              <Window value={rule.windowDays} onChange={(windowDays) => edit({ windowDays })} />
              <AmountsSetting
                label="No manager is needed under"
                value={rule.keepItemsUnder}
                onChange={(keepItemsUnder) => edit({ keepItemsUnder })}
              />
            </>
          )}
        </Rule>
      ))}
      <Rule
        {...editing}
        reason="CHANGE_ORDER"
        lead="Takes items off a pending order or swaps them, and refunds any difference."
      />
      <Rule
        {...editing}
        reason="CHANGE_ADDRESS"
        lead="Changes the address of a pending order, or the customer's own."
      />
      <Rule
        {...editing}
        reason="GOODWILL"
        lead="Staff name an amount on a ticket. Whoever has no limit here may offer nothing."
      >
        {(rule, edit) => (
          <PersonalLimits
            labels={{
              name: 'Member of staff, as named in their token',
              upTo: 'May offer up to',
              add: 'Give a member of staff a limit',
            }}
            value={rule.limits.map(({ staff, upTo }) => ({ name: staff, upTo }))}
            onChange={(limits) => edit({ limits: limits.map(({ name, upTo }) => ({ staff: name, upTo })) })}
          />
        )}
      </Rule>
    </>
  );
}
