import { useSessionStorage } from 'usehooks-ts';
import { useSession } from './session';

/** State that outlasts Back, a reload and an expired token. It stays in this tab, for this person, until they sign out. */
export function useKept<T>(name: string, initial: T): [value: T, set: (value: T) => void] {
  const { staff } = useSession();
  const [value, set] = useSessionStorage(`redress.kept.${staff?.name ?? ''}.${name}`, initial);
  return [value, set];
}
