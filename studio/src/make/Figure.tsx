/** One figure, which is an icon, words or a picture, in one of three uses. */

import { mdiImageOutline } from "@mdi/js";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Values } from "../catalog";
import { FileButton, Problem } from "../ui/basics";
import { Choices } from "../ui/Choices";
import { FieldProblem } from "../ui/fields";
import { useField } from "../ui/form";
import { IconPicker } from "../ui/IconPicker";
import { Obstacles } from "../ui/Obstacles";
import { useTyping } from "../ui/typing";
import { useBroughtFile } from "../userFiles";
import { hold } from "./pictures";

const FIELDS: Values = { outline: "mask", hidden: "reveal", portrait: "portrait" };
const PREFIXES: Values = { icon: "icon:", words: "text:", picture: "file:" };
const NONE = { mask: "", text: "", reveal: "", portrait: "" };

/** The last figure from each source, so that trying another source loses none. */
const latest: Values = { icon: "icon:heart", words: "text:HI", picture: "file:" };
let latestSource = "icon";

interface Choice {
  use: string;
  figure: string;
}

function choiceOf(values: Values): Choice {
  if (values.text) return { use: "outline", figure: `text:${values.text}` };
  const [use = "none", name = ""] = Object.entries(FIELDS).find(([, own]) => values[own]) ?? [];
  return { use, figure: values[name] ?? latest[latestSource] ?? "" };
}

const sourceOf = (figure: string) =>
  Object.keys(PREFIXES).find((source) => figure.startsWith(PREFIXES[source] ?? "")) ?? "icon";
const nameOf = (figure: string) => figure.slice(figure.indexOf(":") + 1);

const fieldOf = ({ use, figure }: Choice) =>
  use === "outline" && sourceOf(figure) === "words" ? "text" : (FIELDS[use] ?? "mask");

export function Figure() {
  const form = useField();
  // A choice that lacks its words or its picture is not in the address yet.
  const [unfinished, setUnfinished] = useState<Choice>();
  const [unread, setUnread] = useState<string>();
  useLayoutEffect(() => setUnfinished(undefined), [form.values]);
  const { use, figure } = unfinished ?? choiceOf(form.values);
  const [source, name, field] = [sourceOf(figure), nameOf(figure), FIELDS[use] ?? "mask"];
  if (name) {
    latest[source] = figure;
    latestSource = source;
  }

  function choose(next: Choice, edit?: object) {
    setUnread(undefined);
    if (next.use === "portrait" && sourceOf(next.figure) !== "picture")
      next.figure = latest.picture ?? "";
    if (next.use !== "none" && !nameOf(next.figure).trim()) return setUnfinished(next);
    const own = { [fieldOf(next)]: fieldOf(next) === "text" ? nameOf(next.figure) : next.figure };
    setUnfinished(undefined);
    form.set(next.use === "none" ? NONE : { ...NONE, ...own }, edit);
  }
  const typing = useTyping(name, (words, edit) => choose({ use, figure: `text:${words}` }, edit));

  const findObstacles = (choice: Choice) =>
    choice.use === "none"
      ? []
      : form.findObstacles(fieldOf(choice)).filter((own) => !(own in NONE));
  const uses = Object.keys(FIELDS);
  const isWorded = { use, figure: "text:" };
  const blocked = uses.filter((own) => own !== use && findObstacles({ use: own, figure }).length);
  const obstacles = new Set(blocked.flatMap((own) => findObstacles({ use: own, figure })));
  const againstWords = source === "words" ? [] : findObstacles(isWorded);

  const take = (file: File) =>
    hold(file).then(
      (value) => choose({ use: use === "none" ? "outline" : use, figure: value }),
      (error) => setUnread(error.message),
    );
  useBroughtFile(take);

  return (
    <div class="field figure" data-name="figure">
      <Choices
        label="Use a picture"
        choices={["none", ...uses]}
        chosen={[use]}
        blocked={blocked}
        onChoose={(next) => choose({ use: next, figure: latest[latestSource] ?? "" })}
      />
      {use !== "none" && <p class="about">{form.fields[field]?.help}</p>}
      {blocked.length > 0 && (
        <Obstacles
          names={[...obstacles]}
          blocked={blocked}
          open={["none", ...uses].filter((own) => !blocked.includes(own))}
        />
      )}
      {(use === "outline" || use === "hidden") && (
        <>
          <Choices
            label="Made from"
            choices={Object.keys(PREFIXES)}
            chosen={[source]}
            blocked={againstWords.length ? ["words"] : []}
            onChoose={(next) => choose({ use, figure: latest[next] ?? "" })}
          />
          {againstWords.length > 0 && (
            <Obstacles names={againstWords} blocked={["words"]} open={["icon", "picture"]} />
          )}
        </>
      )}
      {use !== "none" && source === "icon" && (
        <IconPicker
          label={form.fields[field]?.label ?? ""}
          chosen={[name]}
          onChoose={(icon) => choose({ use, figure: `icon:${icon}` })}
        />
      )}
      {use !== "none" && source === "words" && (
        <input
          type="text"
          aria-label="Your words"
          placeholder="A name, or a few words"
          {...typing}
        />
      )}
      {use !== "none" && source === "picture" && (
        <div class="drop">
          <FileButton
            label="Choose a picture"
            icon={mdiImageOutline}
            accept="image/*"
            onFile={take}
          />
          <p>{name.split("/").pop() || "or drop or paste one"}</p>
        </div>
      )}
      <Problem message={unread} />
      {form.problem && (form.problem.field ?? "") in NONE && (
        <FieldProblem message={form.problem.message} />
      )}
    </div>
  );
}
