import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../ui/basics";
import { ignoreSecondTap } from "./doubleTaps";

export interface Asked {
  text: string;
  yes: string;
  no: string;
  onYes: () => void;
}

/** Asks before a step that cannot be undone. The harmless answer has the focus. */
export function Question({ text, yes, no, onYes, onClose }: Asked & { onClose: () => void }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.querySelector("button")?.focus(), []);
  const agree = () => {
    onClose();
    onYes();
  };
  return (
    <div
      class="question"
      role="alertdialog"
      aria-label={text}
      ref={box}
      onClickCapture={ignoreSecondTap}
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <p>{text}</p>
      <div class="actions">
        <Button label={no} onClick={onClose} />
        <Button label={yes} look="primary" onClick={agree} />
      </div>
    </div>
  );
}
