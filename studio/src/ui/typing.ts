/** Handlers that tell a form which of a control's many inputs belong to one edit. */

import { useEffect, useRef, useState } from "preact/hooks";

type Setter = (value: string, edit: object) => void;
type Input = Event & { currentTarget: HTMLInputElement };

/**
 * For a box. It shows what was typed until it is left, whatever the form makes of that. An edit
 * ends with Enter, or when what was typed is erased or typed over.
 */
export function useTyping(value: string, set: Setter) {
  const [draft, setDraft] = useState<{ text: string; edit: object; isGrowing: boolean }>();
  const end = () => setDraft(undefined);

  function onInput(event: Input) {
    const { value: text, validity } = event.currentTarget;
    const isGrowing = (event as Partial<InputEvent>).inputType === "insertText";
    const goesOn = draft && (!draft.isGrowing || (isGrowing && text.startsWith(draft.text)));
    const edit = goesOn ? draft.edit : {};
    setDraft({ text, edit, isGrowing });
    if (!validity.badInput) set(text, edit);
  }

  const onKeyDown = ({ key }: KeyboardEvent) => key === "Enter" && end();
  useEffect(() => {
    addEventListener("popstate", end);
    return () => removeEventListener("popstate", end);
  }, []);
  return { value: draft?.text ?? value, onInput, onKeyDown, onBlur: end };
}

/** For a slider or a colour. An edit ends when it is let go. */
export function useSliding(set: Setter) {
  const edit = useRef({});
  return {
    onInput: ({ currentTarget }: Input) => set(currentTarget.value, edit.current),
    onChange: () => {
      edit.current = {};
    },
  };
}
