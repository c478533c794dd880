import { titled } from "./basics";
import { type Form, splitList, useField } from "./form";

const joinWithAnd = (words: string[]) => new Intl.ListFormat("en-GB").format(words);

function describeSetting({ fields, values }: Form, name: string) {
  const { label = name, choices = [] } = fields[name] ?? {};
  const chosen = joinWithAnd(splitList(values[name] ?? "").map(titled));
  return choices.length ? `“${label}” set to ${chosen}` : `“${label}”`;
}

interface Props {
  id?: string;
  /** The fields that stand in the way. */
  names: string[];
  /** The choices that they rule out, and those that are left. None, for a whole control. */
  blocked?: string[];
  open?: string[];
}

/** Says why a control, or some of its choices, cannot be used, and offers to free them. */
export function Obstacles({ id, names, blocked = [], open = [] }: Props) {
  const form = useField();
  const causes = joinWithAnd(names.map((name) => describeSetting(form, name)));
  const subject = blocked.length && open.length ? joinWithAnd(blocked.map(titled)) : "This";
  const isOneLeft = open.length === 1 && blocked.length > 1;
  const reset = () => form.set(Object.fromEntries(names.map((name) => [name, ""])));
  return (
    <p class="obstacles" id={id}>
      {isOneLeft
        ? `Only ${titled(open[0] ?? "")} can be combined with ${causes}. `
        : `${subject} cannot be combined with ${causes}. `}
      <button type="button" class="link" onClick={reset}>
        Reset {joinWithAnd(names.map((name) => form.fields[name]?.label ?? name))}
      </button>
    </p>
  );
}
