/** A form's fields: each one's control, with its help, or with why it is refused or disabled. */

import { useId } from "preact/hooks";
import { address } from "../address";
import { Button, Folded, Problem } from "./basics";
import { CONTROLS } from "./controls";
import { splitList, useField } from "./form";
import { Obstacles } from "./Obstacles";

function OneField({ name }: { name: string }) {
  const form = useField();
  const id = useId();
  const field = form.fields[name];
  const Control = CONTROLS[field?.control ?? ""];
  if (!field || !Control || form.isIdle(name)) return null;
  const [value, about] = [form.shown(name), `${id}-about`];
  const problem = form.problem?.field === name ? form.problem.message : undefined;

  // What is set already stays in reach, so that a link with a conflict can be mended.
  const isBlocked = (choice: string) =>
    !splitList(value).includes(choice) && form.findObstacles(name, choice).length > 0;
  const blocked = field.choices.filter(isBlocked);
  const open = field.choices.filter((choice) => !isBlocked(choice));
  const ofWhole = name in form.values ? [] : form.findObstacles(name);
  const ofChoices = blocked.flatMap((choice) => form.findObstacles(name, choice));
  const obstacles = [...new Set([...ofWhole, ...ofChoices])];
  const disabled = ofWhole.length > 0;

  return (
    <div class="field" data-name={name}>
      <Control
        {...{ name, field, value, blocked }}
        set={(next, edit) => form.set({ [name]: next }, edit)}
        input={{ id, disabled, "aria-describedby": about, "aria-invalid": !!problem }}
      />
      {problem ? (
        <FieldProblem id={about} message={problem} />
      ) : obstacles.length ? (
        <Obstacles id={about} names={obstacles} {...(disabled ? {} : { blocked, open })} />
      ) : (
        <p class="help" id={about}>
          {field.help}
        </p>
      )}
    </div>
  );
}

/** It repeats the refusal beside the maze, which is the one that a screen reader announces. */
export function FieldProblem({ id, message }: { id?: string; message: string }) {
  return (
    <p class="fault" id={id}>
      {message}
    </p>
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

/** Beside the maze: the form's refusal, or else what was left out of the link. */
export function GeneralProblem() {
  const { problem } = useField();
  const ignored = address.value.ignored.map((key) => `“${key}”`).join(", ");
  if (problem) {
    return (
      <div class="refusal">
        <Problem message={problem.message} />
        {problem.undo && <Button label="Undo" onClick={problem.undo} />}
      </div>
    );
  }
  return ignored ? (
    <p class="note">The studio does not know {ignored} in the link, and left it out.</p>
  ) : null;
}
