import { mdiDownload } from "@mdi/js";
import { useEffect, useRef, useState } from "preact/hooks";
import { catalog, type Values } from "../catalog";
import { Icon } from "../ui/basics";

interface Props {
  /** Why the maze cannot take a format. */
  withheld: Values;
  disabled: boolean;
  onChoose: (format: string) => void;
}

export function DownloadMenu({ withheld, disabled, onChoose }: Props) {
  const [isOpen, setOpen] = useState(false);
  const whole = useRef<HTMLDivElement>(null);
  function close() {
    setOpen(false);
    whole.current?.querySelector("button")?.focus();
  }
  useEffect(() => {
    if (!isOpen) return;
    const listening = new AbortController();
    const leave = ({ target }: Event) => whole.current?.contains(target as Node) || setOpen(false);
    addEventListener("pointerdown", leave, listening);
    addEventListener("focusin", leave, listening);
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), listening);
    return () => listening.abort();
  }, [isOpen]);

  function choose(format: string) {
    close();
    onChoose(format);
  }

  const offers = Object.entries(catalog.offers).filter(([format]) => !withheld[format]);
  return (
    <div class="downloading" ref={whole}>
      <button
        type="button"
        class="button compact"
        aria-expanded={isOpen}
        disabled={disabled}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon path={mdiDownload} />
        <span>Download</span>
      </button>
      {isOpen && (
        <div id="downloads" class="menu">
          {offers.map(([format, { name, purpose }]) => (
            <button key={format} type="button" onClick={() => choose(format)}>
              <b>{name}</b> {purpose}
            </button>
          ))}
          {Object.values(withheld).map((reason) => (
            <p key={reason}>{reason}</p>
          ))}
        </div>
      )}
    </div>
  );
}
