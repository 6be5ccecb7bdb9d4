import type { ApproverLimit, Rulebook } from '@redress/contracts';
import { useState, type ReactNode } from 'react';
import { TextField } from '../ui/text-field';
import { MODES } from '../words/labels';
import {
  AmountsSetting,
  CountSetting,
  LimitSetting,
  OptionalTextSetting,
  Section,
  type Editing,
} from './settings';

export function ModeSetting({ value: rulebook, onChange }: Editing<Rulebook>): ReactNode {
  return (
    <Section title="Mode" lead="How far the agent may go by itself.">
      <div className="modes" role="radiogroup" aria-label="Mode">
        {(['shadow', 'review', 'live'] as const).map((mode) => (
          <label key={mode}>
            <input
              type="radio"
              name="mode"
              checked={rulebook.mode === mode}
              onChange={() => onChange({ ...rulebook, mode })}
            />
            <strong>{MODES[mode][0]}</strong>
            <span className="hint">{MODES[mode][1]}</span>
          </label>
        ))}
      </div>
    </Section>
  );
}

/** Binds a field of `whole` to a setting. */
function fieldsOf<T>(whole: T, onChange: (whole: T) => void): <K extends keyof T>(name: K) => Editing<T[K]> {
  return (name) => ({ value: whole[name], onChange: (value) => onChange({ ...whole, [name]: value }) });
}

export function SafeguardSettings({ value: rulebook, onChange }: Editing<Rulebook>): ReactNode {
  const general = fieldsOf(rulebook, onChange);
  const cap = fieldsOf(rulebook.caps, general('caps').onChange);
  const exception = fieldsOf(rulebook.exceptions, general('exceptions').onChange);
  const incident = fieldsOf(
    rulebook.incidents ?? { customers: 5, withinDays: 7 },
    general('incidents').onChange,
  );
  return (
    <>
      <Section title="Offers and returns" lead="These hold for every reason.">
        <CountSetting
          label="An offer is valid for"
          unit="hours"
          range={[1, 720]}
          {...general('offerValidHours')}
        />
        <CountSetting
          label="A return must arrive within"
          unit="days"
          range={[1, 365]}
          {...general('returnWithinDays')}
        />
        <CountSetting
          label="Refunds without a manager"
          unit="per order"
          range={[1, 100]}
          {...general('maxRefundsPerOrder')}
        />
      </Section>
      <Section
        title="Return address"
        lead="Customers read it as you write it. Without one, a person answers."
      >
        <OptionalTextSetting
          label="Send returns to (optional)"
          maxLength={500}
          {...general('returnAddress')}
        />
      </Section>
      <Section
        title="Caps"
        lead="A refund past a cap needs a manager. So does one in a currency that the cap leaves out."
      >
        <LimitSetting label="Cap each refund" {...cap('perRefund')} />
        <LimitSetting label="Cap each customer's refunds" {...cap('perCustomer')} />
        {rulebook.caps.perCustomer && (
          <div className="nested">
            <CountSetting
              label="Counting the last"
              unit="days"
              range={[1, 3650]}
              {...cap('perCustomerDays')}
            />
          </div>
        )}
        <LimitSetting label="Cap the shop's refunds each day" {...cap('perDay')} />
      </Section>
      <Section title="Exceptions" lead="A limit allows nothing in a currency that it leaves out.">
        <CountSetting
          label="Escalate an undecided one after"
          unit="hours"
          range={[1, 720]}
          {...exception('escalateAfterHours')}
        />
        <CountSetting
          label="Let it expire after"
          unit="hours"
          range={[1, 720]}
          {...exception('expireAfterHours')}
        />
        <LimitSetting label="Limit what a manager may grant" {...exception('approveUpTo')} />
        <Approvers {...exception('approvers')} />
      </Section>
      <Section title="Recurring failures" lead="One ticket gathers customers who have the same problem.">
        <CountSetting label="Open it at" unit="customers" range={[2, 100]} {...incident('customers')} />
        <CountSetting label="Counting the last" unit="days" range={[1, 365]} {...incident('withinDays')} />
      </Section>
    </>
  );
}

function Approvers({ value: approvers, onChange }: Editing<ApproverLimit[]>): ReactNode {
  // Rows have no ids, so a removal starts their fields afresh.
  const [removals, setRemovals] = useState(0);
  const remove = (i: number): void => {
    onChange(approvers.toSpliced(i, 1));
    setRemovals(removals + 1);
  };
  return (
    <>
      {approvers.map((approver, i) => {
        const field = fieldsOf(approver, (changed) => onChange(approvers.with(i, changed)));
        return (
          <div key={`${removals} ${i}`} className="nested">
            <div className="inline-form">
              <TextField
                label="Manager, as named in their token"
                required
                maxLength={200}
                {...field('manager')}
              />
              <button type="button" onClick={() => remove(i)}>
                Remove
              </button>
            </div>
            <AmountsSetting label="May grant up to" {...field('upTo')} />
          </div>
        );
      })}
      <div>
        <button type="button" onClick={() => onChange([...approvers, { manager: '', upTo: {} }])}>
          Give one manager their own limit
        </button>
      </div>
    </>
  );
}
