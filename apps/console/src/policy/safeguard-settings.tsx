import { DEFAULT_SHOP_ACTION_HOURS, type Rulebook, type UnprovenClaims } from '@redress/contracts/browser';
import type { ReactNode } from 'react';
import { Toggle } from '../ui/toggle';
import { useLastValue } from './last-value';
import { PersonalLimits } from './personal-limits';
import { CountSetting, LimitSetting, OptionalTextSetting, Section, fieldsOf, type Editing } from './settings';

export function SafeguardSettings({ value: rulebook, onChange }: Editing<Rulebook>): ReactNode {
  const general = fieldsOf(rulebook, onChange);
  const cap = fieldsOf(rulebook.caps, general('caps').onChange);
  const exception = fieldsOf(rulebook.exceptions, general('exceptions').onChange);
  const expiresFirst = rulebook.exceptions.expireAfterHours <= rulebook.exceptions.escalateAfterHours;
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
        title="Shop actions"
        lead="What the shop carries out: a parcel, store credit, an edit or a new address."
      >
        <CountSetting
          label="The shop must answer within"
          unit="hours"
          range={[1, 720]}
          value={rulebook.shopActionWithinHours ?? DEFAULT_SHOP_ACTION_HOURS}
          onChange={general('shopActionWithinHours').onChange}
        />
      </Section>
      <Section
        title="Unproven claims"
        lead="No record proves a missing or wrong item, or a defect whose goods are kept."
      >
        <UnprovenLimit {...general('unprovenClaims')} />
      </Section>
      <Section
        title="Caps"
        lead="Every remedy counts at its worth. One past a cap needs a manager. So does one in a currency that the cap leaves out."
      >
        <LimitSetting
          label="Cap each refund"
          settingIn={({ caps }) => caps.perRefund}
          {...cap('perRefund')}
        />
        <LimitSetting
          label="Cap each customer's refunds"
          settingIn={({ caps }) => caps.perCustomer}
          {...cap('perCustomer')}
        />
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
        <LimitSetting
          label="Cap the shop's refunds each day"
          settingIn={({ caps }) => caps.perDay}
          {...cap('perDay')}
        />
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
          problem={expiresFirst ? 'It must expire later than it is escalated.' : undefined}
          {...exception('expireAfterHours')}
        />
        <LimitSetting
          label="Limit what a manager may grant"
          settingIn={({ exceptions }) => exceptions.approveUpTo}
          {...exception('approveUpTo')}
        />
        <PersonalLimits
          labels={{
            name: 'Manager, as named in their token',
            upTo: 'May grant up to',
            add: 'Give one manager their own limit',
          }}
          value={rulebook.exceptions.approvers.map(({ manager, upTo }) => ({ name: manager, upTo }))}
          onChange={(limits) =>
            exception('approvers').onChange(limits.map(({ name, upTo }) => ({ manager: name, upTo })))
          }
        />
      </Section>
      <Section title="Recurring failures" lead="One ticket gathers customers who have the same problem.">
        <CountSetting label="Open it at" unit="customers" range={[2, 100]} {...incident('customers')} />
        <CountSetting label="Counting the last" unit="days" range={[1, 365]} {...incident('withinDays')} />
      </Section>
    </>
  );
}

function UnprovenLimit({ value: limit, onChange }: Editing<UnprovenClaims | undefined>): ReactNode {
  const last = useLastValue(limit, ({ unprovenClaims }) => unprovenClaims) ?? { most: 3, withinDays: 90 };
  const field = limit && fieldsOf(limit, onChange);
  return (
    <>
      <Toggle
        label="Limit each customer's unproven claims"
        value={limit !== undefined}
        onChange={(isOn) => onChange(isOn ? last : undefined)}
      />
      {field && (
        <div className="nested">
          <CountSetting label="Without a manager" unit="claims" range={[0, 100]} {...field('most')} />
          <CountSetting label="Counting the last" unit="days" range={[1, 3650]} {...field('withinDays')} />
        </div>
      )}
    </>
  );
}
