import type { Reason, Rules } from '@redress/contracts';
import { useState, type ReactNode } from 'react';
import { REASONS } from '../words/labels';
import { AmountsSetting, CountSetting, Section, Toggle, type Editing } from './settings';

/** What a rule starts from when it is first turned on. */
const STARTING: Required<Rules> = {
  DEFECTIVE: { windowDays: 30, keepItemsUnder: {} },
  NOT_RECEIVED: {},
  REPLACEMENT_LOST: { windowDays: 30, exceptionOutsideWindow: true },
  LATE_DELIVERY: { maxRefund: {}, recurrenceDays: 30 },
  DUPLICATE_CHARGE: { withinHours: 24 },
  CANCEL: {},
  CHANGED_MIND: { windowDays: 30 },
};

function Rule<R extends Reason>({
  reason,
  lead,
  value: rules,
  onChange,
  children,
}: Editing<Rules> & {
  reason: R;
  lead: string;
  children?: (rule: NonNullable<Rules[R]>, edit: (change: Partial<Rules[R]>) => void) => ReactNode;
}): ReactNode {
  const rule = rules[reason];
  const [first] = useState(rule ?? STARTING[reason]);
  return (
    <Section title={REASONS[reason]} lead={rule ? lead : 'There is no rule, so a person decides each one.'}>
      <Toggle
        label="Refund by this rule"
        value={rule !== undefined}
        onChange={(isOn) => onChange({ ...rules, [reason]: isOn ? first : undefined })}
      />
      {rule && children?.(rule, (change) => onChange({ ...rules, [reason]: { ...rule, ...change } }))}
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

export function RuleSettings(editing: Editing<Rules>): ReactNode {
  return (
    <>
      <Rule
        {...editing}
        reason="DEFECTIVE"
        lead="Refunds the faulty items. A currency with no amount goes to a person."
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
      <Rule {...editing} reason="NOT_RECEIVED" lead="Refunds a parcel that the carrier reports as lost." />
      <Rule {...editing} reason="REPLACEMENT_LOST" lead="Refunds the items when their replacement is lost.">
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
        lead="Refunds the shipping fee. A currency with no amount goes to a person."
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
      <Rule {...editing} reason="CHANGED_MIND" lead="Refunds the items once they are back, without shipping.">
        {(rule, edit) => <Window value={rule.windowDays} onChange={(windowDays) => edit({ windowDays })} />}
      </Rule>
    </>
  );
}
