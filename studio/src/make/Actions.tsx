import {
  mdiDiceMultipleOutline,
  mdiDownload,
  mdiMapMarkerPath,
  mdiPlay,
  mdiPrinter,
} from "@mdi/js";
import { useEffect, useRef, useState } from "preact/hooks";
import { freshSeed, go } from "../address";
import type { Values } from "../catalog";
import { ask } from "../engine";
import { playOwn } from "../play/saved";
import { Button, Icon, Problem } from "../ui/basics";
import { useField } from "../ui/form";
import { blobOf, save } from "../userFiles";
import { filesOf } from "./pictures";

const FORMATS = [
  ["pdf", "PDF", "a page to print"],
  ["svg", "SVG", "for drawing programs"],
  ["png", "PNG", "a picture"],
  ["stl", "STL", "for a 3D printer"],
  ["tmx", "Tiled", "a map and its tiles"],
  ["json", "JSON", "data that clew reads back"],
] as const;

interface Download {
  name: string;
  type: string;
  content: Uint8Array;
}

const download = (values: Values, format: string) =>
  ask<Download>("download", { values, format }, { files: filesOf(values) });

export async function play(values: Values) {
  if (!Object.keys(filesOf(values)).length) return go("play", values);
  playOwn(new TextDecoder().decode((await download(values, "json")).content));
}

/** `drawn` are the values of the maze that is shown, which may be older than the form's. */
export function Actions({ drawn }: { drawn: Values }) {
  const { values, set } = useField();
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const menu = useRef<HTMLDivElement>(null);
  useEffect(() => setProblem(undefined), [drawn]);

  async function attempt(work: () => Promise<void>) {
    setProblem(undefined);
    setBusy(true);
    await work().catch((error) => setProblem(error.message));
    setBusy(false);
  }

  async function fetchAs(format: string) {
    menu.current?.hidePopover();
    const { name, type, content } = await download(drawn, format);
    save(name, blobOf(content, type));
  }

  function placeMenu({ currentTarget }: { currentTarget: HTMLElement }) {
    const { right, top } = currentTarget.getBoundingClientRect();
    menu.current?.style.setProperty("--right", `${innerWidth - right}px`);
    menu.current?.style.setProperty("--bottom", `${innerHeight - top}px`);
  }

  const hasAnswer = values.solution === "yes";
  return (
    <div class="actions" aria-busy={isBusy}>
      <Problem message={problem} />
      <Button
        label="New maze"
        icon={mdiDiceMultipleOutline}
        look="primary"
        onClick={() => set({ seed: freshSeed() })}
      />
      <Button
        label="Answer"
        icon={mdiMapMarkerPath}
        look="compact"
        pressed={hasAnswer}
        onClick={() => set({ solution: hasAnswer ? "" : "yes" })}
      />
      <Button
        label="Play it"
        icon={mdiPlay}
        look="compact"
        onClick={() => attempt(() => play(drawn))}
      />
      <Button label="Print" icon={mdiPrinter} look="compact" onClick={() => print()} />
      <button type="button" class="button compact" popovertarget="downloads" onClick={placeMenu}>
        <Icon path={mdiDownload} />
        <span>Download</span>
      </button>
      <div id="downloads" class="menu" popover="auto" ref={menu}>
        {FORMATS.map(([format, name, purpose]) => (
          <button key={format} type="button" onClick={() => attempt(() => fetchAs(format))}>
            <b>{name}</b> {purpose}
          </button>
        ))}
      </div>
    </div>
  );
}
