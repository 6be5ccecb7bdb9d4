import { runService } from '@redress/platform';
import { policyService } from '@redress/policy';

runService(policyService);
