import { runChecks } from './checks/checks';
import { ablate, causeOf, suspicionsFrom, type Ablation, type Runner } from './methods/ablation';
import { criticise } from './methods/critic';
import { decompose } from './methods/decomposition';
import type { Model } from './methods/model';
import { isLead, type Lead, type Subject, type Suspicion } from './suspicion';
import { verdictOn, type Method, type Verdict, type Vote } from './verdict';
import { stepsWorthReading, type StepToRead } from './worth-reading';

export interface MethodRun {
  method: Method;
  status: 'ran' | 'skipped' | 'failed';
  cause?: string;
}

export interface Diagnosis extends Verdict {
  worthReading: StepToRead[];
  score?: number;
  methods: MethodRun[];
  ablation?: Ablation;
}

/** A method that fails is reported, and the others still answer. */
export async function diagnose(
  subject: Subject,
  { model, runner }: { model?: Model; runner?: Runner } = {},
): Promise<Diagnosis> {
  const votes: Vote[] = [];
  const leads: Lead[] = [];
  const methods: MethodRun[] = [];
  const attempt = async (
    method: Method,
    run: (() => Suspicion[] | Promise<Suspicion[]>) | undefined,
    need = '',
  ): Promise<void> => {
    try {
      if (run) votes.push(...(await run()).map((suspicion) => ({ ...suspicion, method })));
      methods.push(
        run ? { method, status: 'ran' } : { method, status: 'skipped', cause: `it needs ${need}` },
      );
    } catch (error) {
      methods.push({ method, status: 'failed', cause: causeOf(error) });
    }
  };
  let ablation: Ablation | undefined;
  const ablateWith = (sandbox: Runner) => async () => {
    ablation = await ablate(subject, sandbox, new Set([...votes, ...leads].map(({ spanId }) => spanId)));
    return suspicionsFrom(ablation);
  };
  await attempt('checks', () => {
    const findings = runChecks(subject.trace);
    leads.push(...findings.filter(isLead));
    return findings.flatMap((finding) => (isLead(finding) ? [] : finding));
  });
  await attempt('critic', model && (() => criticise(subject, model)), 'a model');
  await attempt('decomposition', model && (() => decompose(subject, model)), 'a model');
  await attempt('ablation', runner && ablateWith(runner), 'a runner');
  const verdict = verdictOn(subject.trace, votes);
  const worthReading = stepsWorthReading(subject.trace, leads, verdict);
  return { ...verdict, worthReading, score: subject.score, methods, ablation };
}
