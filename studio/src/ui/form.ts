import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import { go } from "../address";
import { catalog, type Field, type FormName, type Values } from "../catalog";
import type { Refusal } from "../engine";

export interface Form {
  fields: Record<string, Field>;
  values: Values;
  /** What a field shows: its value, or what it came to when it was left empty. */
  shown: (name: string) => string;
  isIdle: (name: string) => boolean;
  /** An empty value takes the field out. `isOngoing` while typing or sliding. */
  set: (changes: Values, isOngoing?: boolean) => void;
  /** The refusal, and the field that it stands beside, if there is one to blame. */
  problem?: { message: string; field?: string };
}

export const FormContext = createContext<Form>(undefined as never);
export const useField = () => useContext(FormContext);

/** An empty list stands for all values. */
const isAmong = (value: string | undefined, list: string[]) =>
  !list.length || list.includes(value ?? "");

export function useForm(
  part: FormName,
  values: Values,
  refusal?: Pick<Refusal, "message" | "fields">,
  { implied = {}, idle = [] }: { implied?: Values; idle?: string[] } = {},
): Form {
  const fields = catalog.forms[part];
  const changed = useRef<{ field?: string; values: Values }>(undefined);
  const problem = useRef<Form["problem"]>(undefined);

  const shown = (name: string) => values[name] ?? implied[name] ?? fields[name]?.usual ?? "";
  const lacksNeed = (name: string, within: Values) =>
    Object.entries(fields[name]?.needs ?? {}).some(
      ([other, value]) => (within[other] ?? fields[other]?.usual) !== value,
    );
  const isIdle = (name: string) => idle.includes(name) || lacksNeed(name, values);
  const findCleared = (name: string, value?: string) =>
    (fields[name]?.clears ?? [])
      .filter((each) => isAmong(value, each.when) && isAmong(values[each.field], each.values))
      .map((each) => each.field);

  function set(changes: Values, isOngoing = false) {
    const isUsual = (name: string) => changes[name] === (implied[name] ? "" : fields[name]?.usual);
    const given = Object.keys(changes).filter((name) => changes[name] && !isUsual(name));
    const cleared = given.flatMap((name) => findCleared(name, changes[name]));
    const dropped = [...Object.keys(changes), ...cleared];
    const next = Object.fromEntries([
      ...Object.entries(values).filter(([name]) => !dropped.includes(name)),
      ...given.map((name) => [name, changes[name]]),
    ]);
    for (const name of Object.keys(next)) if (lacksNeed(name, next)) delete next[name];
    changed.current = { field: given[0] ?? dropped[0], values: next };
    go(part, next, isOngoing);
  }

  if (refusal?.message !== problem.current?.message) {
    const last = changed.current?.values === values ? changed.current.field : undefined;
    const named = refusal?.fields.filter((name) => name in fields && !isIdle(name)) ?? [];
    const atFault = named.filter((name) => name in values);
    const field = last && (named.includes(last) || !atFault.length) ? last : atFault[0];
    problem.current = refusal && { message: refusal.message, field };
  }
  return { fields, values, shown, isIdle, set, problem: problem.current };
}
