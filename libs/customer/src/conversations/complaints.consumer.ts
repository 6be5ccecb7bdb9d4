import { Controller } from '@nestjs/common';
import {
  CHOICE_PICKED,
  COMPLAINT_SUBMITTED,
  MESSAGE_SUBMITTED,
  OFFER_ANSWERED,
  type ChoicePicked,
  type ComplaintSubmitted,
  type MessageSubmitted,
  type OfferAnswered,
} from '@redress/contracts';
import { OnInbound, type Inbound, type Message } from '@redress/messaging';
import { Cases } from '../cases/cases.store';
import { answerOffer } from '../offers/consent';
import { receiveChoice, receiveMessage } from './messages';
import { receiveUnverified } from './unverified';

@Controller()
export class ComplaintsConsumer {
  constructor(private readonly cases: Cases) {}

  @OnInbound(COMPLAINT_SUBMITTED)
  async submitted({
    data: { customerId, ...complaint },
    origin,
    cause,
  }: Inbound<ComplaintSubmitted>): Promise<void> {
    await this.cases.open(customerId, complaint, cause, origin);
  }

  @OnInbound(MESSAGE_SUBMITTED)
  wrote(message: Inbound<MessageSubmitted>): Promise<void> {
    return this.cases.hear(forCustomer(message), (state, { text, unverified }) =>
      (unverified ? receiveUnverified : receiveMessage)(state, text),
    );
  }

  @OnInbound(CHOICE_PICKED)
  picked(message: Inbound<ChoicePicked>): Promise<void> {
    return this.cases.hear(forCustomer(message), (state, { choiceId }) => receiveChoice(state, choiceId));
  }

  @OnInbound(OFFER_ANSWERED)
  answered(message: Inbound<OfferAnswered>): Promise<void> {
    return this.cases.hear(forCustomer(message), answerOffer);
  }
}

/** Whoever may write to the topic speaks for the customer, as whoever signs their token does. */
const forCustomer = <Data extends { customerId: string }>({ data, cause }: Inbound<Data>): Message<Data> => ({
  customerId: data.customerId,
  data,
  cause: { ...cause, actor: `customer:${data.customerId}` },
});
