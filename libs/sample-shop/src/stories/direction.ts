import { DEFAULT_DIRECTION_KEY, type Principle } from '@redress/contracts';
import { LAMP, delivered } from '../shop';
import { ensure, ensureRefunded, type Stage, type Story } from '../stage';

const PROMPTLY = { title: 'Resolve promptly and fairly', description: 'Settle it at first contact.' };
const FURTHER = {
  title: 'Look beyond individual complaints',
  description: 'Ask whether others are affected.',
};
const TRADEOFF =
  'The refund need not wait. A review costs staff time, but one late express parcel may be one of many.';

async function direct(stage: Stage, principles: Principle[], note: string): Promise<void> {
  await stage.as.operator.submit('PUT /v1/directions/{key}', {
    path: { key: DEFAULT_DIRECTION_KEY },
    body: {
      mission: "Earn customers' trust.",
      declaration: '',
      principles,
      note,
    },
  });
  stage.aside('Operator', note);
}

export const direction: Story = {
  name: 'direction',
  title: 'The direction changes in mid-answer',
  customer: {
    id: 'cus_leo',
    name: 'Leo Lind',
    orders: [
      { id: 'ORD-1070', items: [LAMP], shippingFee: 4000, parcels: [{ ...delivered(2), daysLate: 2 }] },
    ],
  },
  script: (stage) => [
    () => ['check_refund_policy', { reason: 'LATE_DELIVERY', orderId: 'ORD-1070' }],
    (request) => ['propose_refund', { quoteId: /quo_\w+/.exec(request)?.[0], principles: [PROMPTLY.title] }],
    async () => {
      await direct(stage, [PROMPTLY, FURTHER], `adds "${FURTHER.title}" while the reply is being drafted`);
      return ['write_reply', { before: "I'm sorry that you were kept waiting." }];
    },
    () => ['finalize_reply', { reviewOthers: true, tradeoff: TRADEOFF, principles: [FURTHER.title] }],
  ],
  async play(stage) {
    stage.aside('Model', 'scripted for this story; the services around it are real');
    await direct(stage, [PROMPTLY], `sets the direction: "${PROMPTLY.title}"`);
    await stage.say('my express delivery came two days late');
    const view = await stage.say('yes');
    ensureRefunded(view, 4000);
    const review = view.tickets.find(({ kind }) => kind === 'review');
    ensure(review !== undefined, 'a review ticket');
    const { tradeoff = '' } = await stage.as.operator.call('GET /v1/tickets/{id}', {
      path: { id: review.id },
    });
    stage.aside('Staff', `read on the review ticket: "${tradeoff}"`);
    return 'The refund and the draft stood. Only the last step was replanned, and it added a review.';
  },
};
