import {
  mdiBookOpenPageVariantOutline,
  mdiCameraOutline,
  mdiCircleHalfFull,
  mdiGamepadVariantOutline,
  mdiHelpCircleOutline,
  mdiSchoolOutline,
  mdiShapeOutline,
} from "@mdi/js";
import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { address, kept, linkTo, PARTS, type Part } from "./address";
import type { Values } from "./catalog";
import { Make } from "./make/Make";
import { Stalled, Status } from "./Status";
import { importPatiently } from "./stalls";
import { recall, remember } from "./storage";
import { Button, Icon, titled } from "./ui/basics";

type View = ComponentType<{ values: Values }>;

const SECTIONS: Record<Part, { icon: string; load: () => Promise<View> }> = {
  make: { icon: mdiShapeOutline, load: async () => Make },
  play: { icon: mdiGamepadVariantOutline, load: async () => (await import("./play/Play")).Play },
  solve: { icon: mdiCameraOutline, load: async () => (await import("./solve/Solve")).Solve },
  book: {
    icon: mdiBookOpenPageVariantOutline,
    load: async () => (await import("./book/Book")).Book,
  },
  learn: { icon: mdiSchoolOutline, load: async () => (await import("./learn/Learn")).Learn },
};

let styling: Promise<unknown> | undefined;

function loadPartStyles() {
  styling ??= new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: "parts.css",
    });
    link.onload = resolve;
    link.onerror = () => {
      styling = undefined;
      link.remove();
      reject(new Error("parts.css could not be fetched"));
    };
    document.head.append(link);
  });
  return styling;
}

async function loadPart(part: Part) {
  const [view] = await Promise.all([SECTIONS[part].load(), part === "make" || loadPartStyles()]);
  return view;
}

/** So that they open at once, and even if the connection is lost. */
export const preloadParts = () =>
  Promise.allSettled([...PARTS.map(loadPart), import("./play/painter")]);

const root = document.documentElement.dataset;
root.scheme = recall("scheme") ?? "";

function switchScheme() {
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (root.scheme || usual) === "dark" ? "light" : "dark";
  root.scheme = other === usual ? "" : other;
  remember("scheme", root.scheme);
}

export function App() {
  const { part, values } = address.value;
  const [views, setViews] = useState<Partial<Record<Part, View>>>({ make: Make });
  useEffect(() => {
    document.title = `${titled(part)} · clew studio`;
    const leaving = new AbortController();
    importPatiently(() => loadPart(part), leaving.signal).then((view) =>
      setViews((known) => ({ ...known, [part]: view })),
    );
    return () => leaving.abort();
  }, [part]);
  const Shown = views[part];

  return (
    <>
      <header>
        <h1>
          <img src="icon.svg" alt="" width="28" height="28" />
          clew <span>studio</span>
        </h1>
        <nav aria-label="Parts">
          {PARTS.map((each) => (
            <a
              key={each}
              href={linkTo(each, each === "play" ? {} : kept[each])}
              aria-current={each === part ? "page" : undefined}
            >
              <Icon path={SECTIONS[each].icon} />
              {titled(each)}
            </a>
          ))}
        </nav>
        <Status />
        <a class="button bare" href="docs/index.html" title="Manual">
          <Icon path={mdiHelpCircleOutline} />
          <span>Manual</span>
        </a>
        <Button label="Light or dark" icon={mdiCircleHalfFull} look="bare" onClick={switchScheme} />
      </header>
      <Stalled />
      <main class={part} aria-busy={!Shown}>
        {Shown && <Shown values={values} />}
      </main>
    </>
  );
}
