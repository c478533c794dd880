import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ask, type Refusal } from "./engine";
import type { Files, Progress } from "./protocol";

interface Answer<Result> {
  key?: string;
  result?: Result;
  refusal?: Refusal;
}

const numbers = new WeakMap<object, number>();
let count = 0;

function numberOf(content: object) {
  if (!numbers.has(content)) numbers.set(content, ++count);
  return numbers.get(content);
}

const keyOf = (given: object | null, files: Files) =>
  JSON.stringify([given, Object.values(files).map(numberOf)]);

/**
 * Asks again whenever the question changes, and not at all while it is null. The last good
 * `result` stays through a refusal. `known` is an answer that needs no asking.
 */
export function useAnswer<Result>(
  action: string,
  given: object | null,
  files: Files = {},
  known?: { given: object; result: Result },
) {
  const key = keyOf(given, files);
  const [answer, setAnswer] = useState<Answer<Result>>(
    known ? { key: keyOf(known.given, {}), result: known.result } : {},
  );
  const [progress, setProgress] = useState<Progress>();
  const isAsking = useRef(false);

  useLayoutEffect(() => {
    if (!given || (key === answer.key && !isAsking.current)) return;
    const asking = new AbortController();
    const { signal } = asking;
    const settle = (next: (last: Answer<Result>) => Answer<Result>) => {
      isAsking.current &&= signal.aborted;
      setAnswer(next);
    };
    isAsking.current = true;
    setProgress(undefined);
    ask<Result>(action, given, { files, signal, onProgress: setProgress }).then(
      (result) => settle(() => ({ key, result })),
      (refusal) => signal.aborted || settle(({ result }) => ({ key, result, refusal })),
    );
    return () => asking.abort();
  }, [key]);

  const isCurrent = key === answer.key;
  return { ...answer, progress, isCurrent, isBusy: given !== null && !isCurrent };
}
