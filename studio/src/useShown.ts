import { useLayoutEffect, useRef } from "preact/hooks";
import { address, isSame, linkInstead } from "./address";
import type { Values } from "./catalog";
import type { Files } from "./protocol";
import { useAnswer } from "./useAnswer";

/** An answer, with the values that gave it. The screen, the link and all downloads use these. */
export interface Shown<Result> {
  values: Values;
  result: Result;
}

interface Settings<Result> {
  filesOf?: (values: Values) => Files;
  /** An answer that needs no asking. */
  known?: Shown<Result>;
}

/**
 * The answer to a form's values; or, while those are refused, to the last that were asked for.
 * A link that is refused has nothing to show. Nothing is asked while `values` is null.
 */
export function useShown<Result>(
  action: string,
  values: Values | null,
  { filesOf, known }: Settings<Result> = {},
) {
  const { fallback } = address.value;
  const ready = known && { given: { values: known.values }, result: known.result };
  const own = useAnswer(action, values && { values }, filesOf?.(values ?? {}), ready);
  const isRefused = !!values && own.isCurrent && !!own.refusal;
  const hasFallback = isRefused && !isSame(values, fallback);
  const given = hasFallback ? { values: fallback } : null;
  const other = useAnswer<Result>(action, given, filesOf?.(fallback));

  const shown = useRef<Shown<Result>>(undefined);
  const [answer, answered] = hasFallback ? [other, fallback] : [own, values];
  if (answered && answer.isCurrent && !answer.refusal && answer.result) {
    shown.current = { values: answered, result: answer.result };
  } else if (isRefused && !hasFallback) shown.current = undefined;

  const isBusy = own.isBusy || other.isBusy;
  useLayoutEffect(() => {
    if (isRefused && !isBusy && shown.current) linkInstead(shown.current.values);
  });
  return { shown: shown.current, refusal: own.refusal, progress: answer.progress, isBusy };
}
