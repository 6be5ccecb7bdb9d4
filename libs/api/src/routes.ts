import {
  Charge,
  Contact,
  Direction,
  OpeningComplaint,
  Order,
  StatedOrder,
  Payment,
  ProductFacts,
  Profile,
  Rulebook,
  ShopActionResult,
  StatedCharge,
  type DtoClass,
} from '@redress/contracts/browser';
import { NewErasure, NewRevocation, OrderedErasure, Revocation } from './access';
import { AttachmentView, UploadQuery } from './attachments';
import { CaseView, CasesQuery, ConsentAnswer, MessageView, NewMessage, Withdrawal } from './cases';
import { ContactView, ErasedCustomer, ProfileView } from './customers';
import { Assignment, CaseForCustomer, SeenQuery } from './desk';
import { DirectionUpdate, DirectionView } from './directions';
import { Estimate, EstimateRequest } from './estimates';
import { ExceptionView, ExceptionsQuery, Verdict } from './exceptions';
import { Healthy } from './health';
import { AuditState } from './operations/audit';
import { CustomerProfile, NamedCustomer } from './operations/customers';
import { CaseDiagnosis, DiagnosisRequest } from './operations/diagnosis';
import { PeriodQuery } from './operations/finance-export';
import { Overview, OverviewQuery } from './operations/overview';
import {
  BacktestResult,
  ComparisonQuery,
  DirectionQuery,
  Preview,
  RulebookInWords,
} from './operations/previews';
import { SearchQuery, SearchResult } from './operations/search';
import { ShopInfo } from './operations/shop';
import { SignInOptions, StaffSession } from './operations/sign-in';
import { CaseTimeline, EventNotice, EventsQuery, TimelineQuery } from './operations/timeline';
import { RecordingQuery, ReturnReceipt } from './orders';
import { PageQuery, pageOf } from './pages';
import { PaymentList, PaymentView, PaymentsQuery, WebhookReceipt } from './payments';
import { ProductView } from './products';
import { Report, ReportPeriod } from './reconciliations';
import { LedgerLine, ManualPayment, ManualRefund, RefundsQuery } from './refunds';
import { Publication, RulebookView, Stoppage, StopSwitch } from './rulebooks';
import {
  Acknowledgement,
  AddressOwner,
  CustomerSession,
  EmailAddress,
  GuestProof,
  MailedLink,
  NewSession,
} from './sessions';
import { ShopActionView, ShopActionsQuery } from './shop-actions';
import { ShopifySync } from './shopify';
import { Closing, StaffOffer, TicketView, TicketsQuery } from './tickets';
import {
  DeliveriesQuery,
  DeliveryView,
  EndpointList,
  EndpointSwitch,
  EndpointView,
  EndpointWithSecret,
  NewEndpoint,
} from './webhooks';

interface RouteClasses {
  query?: DtoClass;
  body?: DtoClass;
  /** The response's class, where the answer is JSON. */
  answer?: DtoClass;
  /** Where the answer is an event stream: the data of each event. */
  events?: DtoClass;
}

/** Every route, by its method and path. A spec holds this equal to `docs/openapi.json`. */
export const ROUTES = {
  'GET /health/live': { answer: Healthy },
  'GET /health/ready': { answer: Healthy },

  'GET /v1/customers/{id}': { answer: ProfileView },
  'PUT /v1/customers/{id}': { body: Profile, answer: ProfileView },
  'PUT /v1/customers/{id}/contacts/{contactId}': { body: Contact, answer: ContactView },
  'GET /v1/customers/erasures': { query: PageQuery, answer: pageOf(ErasedCustomer) },

  'POST /v1/cases': { body: OpeningComplaint, answer: CaseView },
  'GET /v1/cases': { query: CasesQuery, answer: pageOf(CaseView) },
  'GET /v1/cases/{id}': { answer: CaseView },
  'GET /v1/cases/{id}/messages': { query: PageQuery, answer: pageOf(MessageView) },
  'POST /v1/cases/{id}/messages': { query: SeenQuery, body: NewMessage, answer: CaseView },
  'GET /v1/cases/{id}/events': { events: CaseView },
  'POST /v1/cases/{id}/consent': { body: ConsentAnswer, answer: CaseView },
  // The first takes a file as its body, and the second answers with one.
  'POST /v1/cases/{id}/attachments': { query: UploadQuery, answer: AttachmentView },
  'GET /v1/cases/{id}/attachments/{attachmentId}': {},
  'POST /v1/cases/{id}/withdrawals': { body: Withdrawal, answer: CaseView },

  'GET /v1/tickets': { query: TicketsQuery, answer: pageOf(TicketView) },
  'POST /v1/tickets': { body: CaseForCustomer, answer: TicketView },
  'GET /v1/tickets/{id}': { answer: TicketView },
  'POST /v1/tickets/{id}/offers': { query: SeenQuery, body: StaffOffer, answer: TicketView },
  'PUT /v1/tickets/{id}/assignee': { query: SeenQuery, body: Assignment, answer: TicketView },
  'POST /v1/tickets/{id}/close': { query: SeenQuery, body: Closing, answer: TicketView },

  'PUT /v1/orders/{id}': { query: RecordingQuery, body: StatedOrder, answer: Order },
  'GET /v1/orders/{id}': { answer: Order },
  'POST /v1/orders/{id}/return-receipts': { body: ReturnReceipt, answer: Order },

  'PUT /v1/products/{id}': { body: ProductFacts, answer: ProductView },
  'GET /v1/products/{id}': { answer: ProductView },

  'GET /v1/shop-actions': { query: ShopActionsQuery, answer: pageOf(ShopActionView) },
  'GET /v1/shop-actions/{id}': { answer: ShopActionView },
  'POST /v1/shop-actions/{id}/result': { body: ShopActionResult, answer: ShopActionView },

  'GET /v1/rulebooks': { query: PageQuery, answer: pageOf(RulebookView) },
  'POST /v1/rulebooks': { body: Publication, answer: RulebookView },
  'GET /v1/rulebooks/current': { answer: RulebookView },
  'POST /v1/rulebooks/current/estimates': { body: EstimateRequest, answer: Estimate },
  'GET /v1/rulebooks/current/stop-switch': { answer: Stoppage },
  'PUT /v1/rulebooks/current/stop-switch': { body: StopSwitch, answer: RulebookView },

  'PUT /v1/directions/{key}': { body: DirectionUpdate, answer: DirectionView },
  'GET /v1/directions/{key}': { answer: DirectionView },
  'GET /v1/directions/{key}/versions': { query: PageQuery, answer: pageOf(DirectionView) },

  'GET /v1/exceptions': { query: ExceptionsQuery, answer: pageOf(ExceptionView) },
  'GET /v1/exceptions/{id}': { answer: ExceptionView },
  'POST /v1/exceptions/{id}/decision': { body: Verdict, answer: ExceptionView },

  'POST /v1/erasures': { body: NewErasure, answer: OrderedErasure },
  'GET /v1/revocations': { query: PageQuery, answer: pageOf(Revocation) },
  'POST /v1/revocations': { body: NewRevocation, answer: Revocation },

  'PUT /v1/payments/{id}': { body: StatedCharge, answer: PaymentView },
  'GET /v1/payments/{id}': { answer: Payment },
  'GET /v1/payments': { query: PaymentsQuery, answer: PaymentList },
  'GET /v1/refunds': { query: RefundsQuery, answer: pageOf(LedgerLine) },
  'POST /v1/refunds/{id}/confirm-unpaid': { answer: LedgerLine },
  'GET /v1/refunds/manual': { query: PageQuery, answer: pageOf(ManualRefund) },
  'GET /v1/refunds/manual/{id}': { answer: ManualRefund },
  'POST /v1/refunds/manual/{id}/confirm-paid': { body: ManualPayment, answer: ManualRefund },
  'GET /v1/reconciliations': { query: ReportPeriod, answer: Report },

  // Stripe, Shopify and MCP define the bodies of their own POST requests.
  'POST /v1/webhooks/stripe': { answer: WebhookReceipt },
  'POST /v1/shopify/webhooks': { answer: WebhookReceipt },
  'GET /v1/shopify/sync': { answer: ShopifySync },
  'DELETE /v1/shopify/notices/{id}': { answer: ShopifySync },
  'POST /v1/mcp': {},

  'GET /v1/operations/cases/{id}/timeline': { query: TimelineQuery, answer: CaseTimeline },
  'POST /v1/operations/cases/{id}/diagnosis': { body: DiagnosisRequest, answer: CaseDiagnosis },
  'GET /v1/operations/customers/{id}': { answer: NamedCustomer },
  'GET /v1/operations/customers/{id}/profile': { answer: CustomerProfile },
  'GET /v1/operations/customers/{id}/orders': { query: PageQuery, answer: pageOf(Order) },
  'GET /v1/operations/customers/{id}/payments': { query: PageQuery, answer: pageOf(Charge) },
  'GET /v1/operations/customers/{id}/export': {},
  'POST /v1/operations/address-lookups': { body: EmailAddress, answer: AddressOwner },
  'GET /v1/operations/search': { query: SearchQuery, answer: SearchResult },
  'GET /v1/operations/rulebooks/{version}': { query: ComparisonQuery, answer: RulebookInWords },
  'POST /v1/operations/backtests': { body: Rulebook, answer: BacktestResult },
  'POST /v1/operations/direction-previews': { query: DirectionQuery, body: Direction, answer: Preview },
  'GET /v1/operations/overview': { query: OverviewQuery, answer: Overview },
  'GET /v1/operations/audit': { answer: AuditState },
  'POST /v1/operations/audit': { answer: AuditState },
  'GET /v1/operations/refunds.csv': { query: PeriodQuery },
  'GET /v1/operations/shop': { answer: ShopInfo },
  'GET /v1/operations/events': { query: EventsQuery, events: EventNotice },

  'GET /v1/operations/sign-in': { answer: SignInOptions },
  // A browser follows these two, and each answers with a redirect.
  'GET /v1/operations/sign-in/start': {},
  'GET /v1/operations/sign-in/callback': {},
  'POST /v1/operations/sign-in/renewal': { answer: StaffSession },
  'POST /v1/operations/sign-in/end': { answer: SignInOptions },

  'POST /v1/customer-sessions': { body: NewSession, answer: CustomerSession },
  'GET /v1/customer-sessions/keys': {},
  'POST /v1/customer-sessions/codes': { body: EmailAddress, answer: Acknowledgement },
  'POST /v1/customer-sessions/by-code': { body: GuestProof, answer: CustomerSession },
  'POST /v1/customer-sessions/links': { body: MailedLink, answer: Acknowledgement },
  'POST /v1/customer-sessions/by-link': { body: MailedLink, answer: CustomerSession },
  'POST /v1/webhook-endpoints': { body: NewEndpoint, answer: EndpointWithSecret },
  'GET /v1/webhook-endpoints': { answer: EndpointList },
  'PUT /v1/webhook-endpoints/{id}/switch': { body: EndpointSwitch, answer: EndpointView },
  'POST /v1/webhook-endpoints/{id}/secrets': { answer: EndpointWithSecret },
  'DELETE /v1/webhook-endpoints/{id}': { answer: EndpointList },
  'GET /v1/webhook-deliveries': { query: DeliveriesQuery, answer: pageOf(DeliveryView) },
  'POST /v1/webhook-deliveries/{id}/attempts': { answer: DeliveryView },
} satisfies Record<`${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`, RouteClasses>;
