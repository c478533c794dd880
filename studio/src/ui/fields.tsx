/** A control for each kind of option, made from its declaration. */

import { mdiClose } from "@mdi/js";
import type { ComponentChildren, VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Field } from "../catalog";
import { Button, Folded, Problem, titled } from "./basics";
import { useField } from "./form";
import { IconPicker } from "./IconPicker";

const LONGEST_SLIDER = 100; // the box beside it takes more

interface Control {
  name: string;
  field: Field;
  value: string;
  set: (value: string, isOngoing?: boolean) => void;
  /** For the input itself. */
  input: { id: string; "aria-describedby": string; "aria-invalid": boolean };
}

type Input = { currentTarget: HTMLInputElement | HTMLSelectElement };

interface ChoicesProps {
  label: string;
  choices: string[];
  chosen: string[];
  onChoose: (choice: string) => void;
  several?: boolean;
  pictures?: string;
}

export function Choices({ label, choices, chosen, onChoose, several, pictures }: ChoicesProps) {
  const name = useId();
  return (
    <fieldset class={pictures ? "tiles" : "segments"}>
      <legend>{label}</legend>
      <div>
        {choices.map((choice) => (
          <label key={choice}>
            <input
              class="unseen"
              type={several ? "checkbox" : "radio"}
              name={name}
              checked={chosen.includes(choice)}
              onChange={() => onChoose(choice)}
            />
            {pictures && <img src={`pictures/${pictures}-${choice}.png`} alt="" />}
            <span>{titled(choice)}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Row({ field, input, children }: Control & { children: ComponentChildren }) {
  return (
    <div class="row">
      <label for={input.id}>{field.label}</label>
      {children}
    </div>
  );
}

function NumberControl(control: Control) {
  const { field, value, set, input } = control;
  const [typed, setTyped] = useState<string>(); // so that an emptied box is not filled at once
  const [min, max] = field.span ?? [0, 1];
  const slide = ({ currentTarget }: Input) => set(currentTarget.value, true);
  const type = (event: Input) => {
    setTyped(event.currentTarget.value);
    slide(event);
  };
  const range = { min, step: field.step, value };
  return (
    <Row {...control}>
      <input
        {...range}
        type="range"
        aria-label={`${field.label} slider`}
        max={Math.min(max, LONGEST_SLIDER)}
        onInput={slide}
      />
      <input
        {...input}
        {...range}
        type="number"
        max={max}
        value={typed ?? value}
        onInput={type}
        onBlur={() => setTyped(undefined)}
      />
    </Row>
  );
}

const listed = (value: string) => value.split(",").filter(Boolean);
const toggled = (value: string, item: string) => {
  const others = listed(value).filter((each) => each !== item);
  return (listed(value).includes(item) ? others : [...others, item]).join(",");
};

function IconsControl(control: Control) {
  const { field, value, set, input } = control;
  const [isOpen, setOpen] = useState(false);
  const choose = (name: string) => set(field.control === "icons" ? toggled(value, name) : name);
  return (
    <>
      <Row {...control}>
        <button
          {...input}
          type="button"
          class="opener"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          {listed(value).join(", ") || "None"}
        </button>
        <Clear {...control} />
      </Row>
      {isOpen && <IconPicker label={field.label} chosen={listed(value)} onChoose={choose} />}
    </>
  );
}

function Clear({ name, field, set }: Control) {
  if (!useField().values[name]) return null;
  const label = `Clear ${field.label.toLowerCase()}`;
  return <Button label={label} icon={mdiClose} look="bare" onClick={() => set("")} />;
}

const CONTROLS: Record<string, (control: Control) => VNode> = {
  number: NumberControl,
  icon: IconsControl,
  icons: IconsControl,
  flag: ({ field, value, set, input }) => (
    <label class="switch">
      <span>{field.label}</span>
      <input
        {...input}
        type="checkbox"
        checked={value === "yes"}
        onChange={({ currentTarget }) => set(currentTarget.checked ? "yes" : "no")}
      />
    </label>
  ),
  choice: (control) => {
    const { field, value, set, input } = control;
    return (
      <Row {...control}>
        <select {...input} value={value} onChange={(event) => set(event.currentTarget.value)}>
          {!field.usual && <option value="">{titled(field.hint || "none")}</option>}
          {field.choices
            .filter((choice) => choice !== field.hint)
            .map((choice) => (
              <option key={choice} value={choice}>
                {titled(choice)}
              </option>
            ))}
        </select>
      </Row>
    );
  },
  text: (control) => (
    <Row {...control}>
      <input
        {...control.input}
        type="text"
        value={useField().values[control.name] ?? ""}
        placeholder={control.field.usual || control.field.hint}
        onInput={({ currentTarget }) => control.set(currentTarget.value, true)}
      />
    </Row>
  ),
  color: (control) => (
    <Row {...control}>
      <input
        {...control.input}
        type="color"
        class={control.value ? "" : "unset"}
        value={control.value || "#808080"}
        onInput={({ currentTarget }) => control.set(currentTarget.value, true)}
      />
      <Clear {...control} />
    </Row>
  ),
  segments: ({ field, value, set }) => (
    <Choices
      label={field.label}
      choices={field.usual ? field.choices : ["any", ...field.choices]}
      chosen={[value || "any"]}
      onChoose={(choice) => set(choice === "any" ? "" : choice)}
    />
  ),
  pictures: ({ name, field, value, set }) => (
    <Choices {...field} pictures={name} chosen={[value || field.hint]} onChoose={set} />
  ),
  several: ({ field, value, set }) => (
    <Choices
      {...field}
      several
      pictures="shape"
      chosen={listed(value)}
      onChoose={(choice) => set(toggled(value, choice))}
    />
  ),
};

function OneField({ name }: { name: string }) {
  const form = useField();
  const id = useId();
  const field = form.fields[name];
  const Shown = CONTROLS[field?.control ?? ""];
  if (!field || !Shown || form.isIdle(name)) return null;
  const problem = form.problem?.field === name ? form.problem.message : undefined;
  return (
    <div class="field" data-name={name}>
      <Shown
        name={name}
        field={field}
        value={form.shown(name)}
        set={(value, isOngoing) => form.set({ [name]: value }, isOngoing)}
        input={{ id, "aria-describedby": `${id}-about`, "aria-invalid": !!problem }}
      />
      <Problem message={problem} id={`${id}-about`} />
      {!problem && (
        <p class="help" id={`${id}-about`}>
          {field.help}
        </p>
      )}
    </div>
  );
}

export function Fields({ names }: { names: string }) {
  return (
    <>
      {names.split(" ").map((name) => (
        <OneField key={name} name={name} />
      ))}
    </>
  );
}

/** Rare options. They come out by themselves when one is at fault. */
export function FoldedFields({ title, names }: { title: string; names: string }) {
  const isWanted = names.split(" ").includes(useField().problem?.field ?? "");
  return (
    <Folded title={title} isWanted={isWanted}>
      <Fields names={names} />
    </Folded>
  );
}

/** A refusal that no one field is to blame for. */
export function GeneralProblem() {
  const { problem } = useField();
  return <Problem message={problem?.field ? undefined : problem?.message} />;
}
