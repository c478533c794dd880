/** One figure, which is an icon, words or a picture, in one of three uses. */

import { mdiImageOutline } from "@mdi/js";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Values } from "../catalog";
import { FileButton, Problem } from "../ui/basics";
import { Choices } from "../ui/fields";
import { useField } from "../ui/form";
import { IconPicker } from "../ui/IconPicker";
import { useBroughtFile } from "../userFiles";
import { hold } from "./pictures";

const FIELDS: Values = { outline: "mask", hidden: "reveal", portrait: "portrait" };
const PREFIXES: Values = { icon: "icon:", words: "text:", picture: "file:" };
const FIRST: Values = { icon: "icon:heart", words: "text:HI", picture: "file:" };
const NONE = { mask: "", text: "", reveal: "", portrait: "" };

interface Choice {
  use: string;
  figure: string;
}

function choiceOf(values: Values): Choice {
  if (values.text) return { use: "outline", figure: `text:${values.text}` };
  const [use = "none", name = ""] = Object.entries(FIELDS).find(([, own]) => values[own]) ?? [];
  return { use, figure: values[name] ?? "icon:heart" };
}

const sourceOf = (figure: string) =>
  Object.keys(PREFIXES).find((source) => figure.startsWith(PREFIXES[source] ?? "")) ?? "icon";
const nameOf = (figure: string) => figure.slice(figure.indexOf(":") + 1);

export function Figure() {
  const form = useField();
  // A choice that lacks its words or its picture is not in the address yet.
  const [unfinished, setUnfinished] = useState<Choice>();
  const [unread, setUnread] = useState<string>();
  useLayoutEffect(() => setUnfinished(undefined), [form.values]);
  const { use, figure } = unfinished ?? choiceOf(form.values);
  const [source, name, field] = [sourceOf(figure), nameOf(figure), FIELDS[use] ?? "mask"];

  function choose(next: Choice, isOngoing = false) {
    setUnread(undefined);
    if (next.use === "portrait" && sourceOf(next.figure) !== "picture") next.figure = "file:";
    if (next.use !== "none" && !nameOf(next.figure).trim()) return setUnfinished(next);
    const isWords = next.use === "outline" && sourceOf(next.figure) === "words";
    const own = isWords ? { text: nameOf(next.figure) } : { [FIELDS[next.use] ?? ""]: next.figure };
    form.set(next.use === "none" ? NONE : { ...NONE, ...own }, isOngoing);
  }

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
        choices={["none", ...Object.keys(FIELDS)]}
        chosen={[use]}
        onChoose={(next) => choose({ use: next, figure: name ? figure : "icon:heart" })}
      />
      {use !== "none" && <p class="about">{form.fields[field]?.help}</p>}
      {(use === "outline" || use === "hidden") && (
        <Choices
          label="Made from"
          choices={Object.keys(PREFIXES)}
          chosen={[source]}
          onChoose={(next) => choose({ use, figure: FIRST[next] ?? "" })}
        />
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
          value={name}
          onInput={(event) => choose({ use, figure: `text:${event.currentTarget.value}` }, true)}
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
          <p>{name || "or drop or paste one"}</p>
        </div>
      )}
      <Problem
        message={unread ?? ((form.problem?.field ?? "") in NONE ? form.problem?.message : "")}
      />
    </div>
  );
}
