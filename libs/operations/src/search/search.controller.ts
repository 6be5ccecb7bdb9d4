import { Controller, Get, Header } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import { SearchQuery, SearchResult, type FoundCustomer } from '@redress/api';
import { compareTimes } from '@redress/contracts';
import { customerStream } from '@redress/customer';
import { Streams } from '@redress/event-store';
import { JsonResponse, Roles, STAFF, ValidQuery } from '@redress/platform';
import { ReadOnlyLogs } from '../read-only-logs';
import { DirectoryReader } from './directory-reader';
import { caseOfReturn, casesOf, namedBy } from './finding';

const MAX_CUSTOMERS = 20;
const MAX_CASES = 50;

@ApiTags('operations')
@Controller('v1/operations/search')
export class SearchController {
  constructor(
    private readonly logs: ReadOnlyLogs,
    private readonly directory: DirectoryReader,
  ) {}

  @Get()
  @Roles(...STAFF)
  @Header('cache-control', 'no-store')
  @JsonResponse('Find cases and customers by a name, an email address, an order or an id', SearchResult)
  async search(@ValidQuery(SearchQuery) { q }: SearchQuery): Promise<SearchResult> {
    const typed = q.replace(/\p{C}/gu, ' ').trim();
    const logs = await this.logs.open();
    const profiles = new Streams(logs.customer, customerStream);
    const byId = await namedBy(logs, typed);
    const ownCases = await casesOf(logs, typed, MAX_CASES + 1);
    if (ownCases.length > 0 || (await profiles.load(typed)).profile)
      byId.push({ customerId: typed, cases: ownCases });
    const { ids, ofReturn, catchingUp } = await this.directory.find(typed, MAX_CUSTOMERS + 1);
    const named = [...byId, ...(ofReturn ? await caseOfReturn(logs, ofReturn) : [])];
    for (const customerId of ids.slice(0, MAX_CUSTOMERS))
      named.push({ customerId, cases: await casesOf(logs, customerId, MAX_CASES + 1) });

    const cases = new Map(
      named
        .flatMap((each) => each.cases)
        .reverse()
        .map((each) => [each.caseId, each]),
    );
    const customers: FoundCustomer[] = [];
    for (const id of new Set(named.map(({ customerId }) => customerId))) {
      const { profile } = await profiles.load(id);
      customers.push({ id, name: profile?.name, email: profile?.email });
    }
    return {
      items: [...cases.values()].sort((a, b) => compareTimes(b.openedAt, a.openedAt)).slice(0, MAX_CASES),
      customers,
      more: ids.length > MAX_CUSTOMERS || cases.size > MAX_CASES,
      catchingUp,
    };
  }
}
