export { policyService } from './policy.module';
