import {
  mdiCameraOutline,
  mdiDownload,
  mdiFlagCheckered,
  mdiFolderOpenOutline,
  mdiMapMarker,
  mdiPlay,
  mdiRestart,
} from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { go } from "../address";
import { catalog, type Values } from "../catalog";
import { playOwn } from "../play/saved";
import type { Content } from "../protocol";
import { Button, Facts, FileButton, Icon, Panel, Problem, Section } from "../ui/basics";
import { FoldedFields } from "../ui/fields";
import { FormContext, useForm } from "../ui/form";
import { useAnswer } from "../useAnswer";
import { blobOf, opened, save, useBroughtFile } from "../userFiles";
import { type End, type Point, type Solved, Viewer, withRoute } from "./Viewer";

type Taps = Partial<Record<End, Point>>;
/** `original` is the file of a picture, in which clew may have stored the maze itself. */
type Brought = { maze: Content; original?: Uint8Array };

const READING = "input_wall input_start input_finish page maze";
const MAY_HOLD_A_MAZE = ["image/png", "image/svg+xml"];
const fitting = (width: number, height: number) =>
  Math.sqrt(catalog.limits.picturePixels / width / height);

/** A page of a PDF comes back as a picture to show. */
function usePage(page?: Uint8Array) {
  const [picture, setPicture] = useState<ImageBitmap>();
  useEffect(() => {
    if (page) createImageBitmap(blobOf(page, "image/png")).then(setPicture);
  }, [page]);
  return page && picture;
}

function Result({ files, values }: { files: Brought; values: Values }) {
  const { maze } = files;
  const [taps, setTaps] = useState<Taps>({});
  const [asked, setAsked] = useState<Taps>({});
  const [placing, setPlacing] = useState<End>();
  const answer = useAnswer<Solved>("solve", { values, taps: asked }, files);
  const solved = answer.result;
  const page = usePage(solved?.page);
  const picture = maze instanceof ImageBitmap ? maze : page;
  const lacksEnds = solved?.fields?.some((name) => /^(start|finish)/.test(name));
  useEffect(() => setPlacing(lacksEnds && !asked.start ? "start" : undefined), [solved]);

  function onTap(point: Point) {
    const next = { ...taps, [placing ?? "start"]: point };
    const other = placing === "start" ? "finish" : "start";
    const needsOther = !solved?.summary && !next[other];
    setTaps(next);
    setPlacing(needsOther ? other : undefined);
    if (!needsOther) setAsked(next);
  }

  const forget = () => {
    setTaps({});
    setAsked({});
  };
  const placer = (end: End, icon: string) => (
    <Button
      label={`Set ${end}`}
      icon={icon}
      pressed={placing === end}
      disabled={!picture && !solved?.drawing}
      onClick={() => setPlacing(placing === end ? undefined : end)}
    />
  );
  const state = answer.isBusy ? "Looking for the way…" : (solved?.summary ?? "");
  return (
    <>
      <div class="sheet" aria-busy={answer.isBusy}>
        <Viewer {...{ picture, solved, taps, placing, onTap }} />
      </div>
      <Problem message={answer.isBusy ? undefined : (answer.refusal?.message ?? solved?.refusal)} />
      <div class="bar">
        <Facts facts={[placing ? `Tap the ${placing}.` : state]} />
        <div class="actions">
          {placer("start", mdiMapMarker)}
          {placer("finish", mdiFlagCheckered)}
          {(taps.start || taps.finish) && (
            <Button label="Forget my ends" icon={mdiRestart} look="bare" onClick={forget} />
          )}
          {solved?.json && (
            <Button
              label="Play it"
              icon={mdiPlay}
              look="compact"
              onClick={() => playOwn(solved.json ?? "")}
            />
          )}
          {picture && solved?.line && (
            <Button
              label="Download"
              icon={mdiDownload}
              look="compact"
              onClick={async () => save("solved.png", await withRoute(picture, solved))}
            />
          )}
        </div>
      </div>
    </>
  );
}

let last: { files: Brought; number: number } | undefined; // it is still there after another part

export function Solve({ values }: { values: Values }) {
  const [brought, setBrought] = useState(last);
  const [text, setText] = useState("");
  const [problem, setProblem] = useState<string>();
  const form = useForm("solve", values);

  function bring(files?: Brought) {
    last = files && { files, number: (last?.number ?? 0) + 1 };
    setBrought(last);
    setProblem(undefined);
  }
  async function take(file: Blob) {
    try {
      const files: Brought = { maze: await opened(file, fitting) };
      if (MAY_HOLD_A_MAZE.includes(file.type)) {
        files.original = new Uint8Array(await file.arrayBuffer());
      }
      bring(files);
      setText("");
      if (Object.keys(values).length) go("solve", {}); // they were about the last file
    } catch (error) {
      setProblem((error as Error).message);
    }
  }
  function type(typed: string) {
    setText(typed);
    bring(typed.trim() ? { maze: new TextEncoder().encode(`\ufeff${typed}`) } : undefined);
  }
  useBroughtFile(take);
  useEffect(() => {
    const onPaste = ({ clipboardData, target }: ClipboardEvent) => {
      const isInBox = target instanceof HTMLElement && target.matches("input, textarea");
      if (!isInBox && !clipboardData?.files.length) type(clipboardData?.getData("text") ?? "");
    };
    addEventListener("paste", onPaste);
    return () => removeEventListener("paste", onPaste);
  }, []);

  const sources = (look?: "primary") => (
    <div class="actions">
      <FileButton label="Choose a file" icon={mdiFolderOpenOutline} look={look} onFile={take} />
      <FileButton
        label="Take a photo"
        icon={mdiCameraOutline}
        accept="image/*"
        capture="environment"
        onFile={take}
      />
    </div>
  );
  const tryExample = async () => take(await (await fetch("pictures/example.png")).blob());

  return (
    <FormContext value={form}>
      <div class="stage">
        <Problem message={problem} />
        {brought ? (
          <Result key={brought.number} files={brought.files} values={values} />
        ) : (
          <div class="invitation">
            <Icon path={mdiCameraOutline} />
            <h2>Bring a maze, and see the way through</h2>
            <p>Drop or paste a photograph, a scan, a PDF or a text file.</p>
            {sources("primary")}
            <button type="button" class="link" onClick={tryExample}>
              Try an example
            </button>
          </div>
        )}
      </div>
      <Panel>
        {brought && <Section title="Another maze">{sources()}</Section>}
        <Section title="A maze in text">
          <textarea
            aria-label="A maze in text"
            rows={9}
            wrap="off"
            spellcheck={false}
            placeholder={"#########\n#S  #   #\n# # # # #\n# #   #F#\n#########"}
            value={text}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </Section>
        <Section title="For a good photograph">
          <p class="about">
            Get the whole maze in, flat and evenly lit, with a little margin round it. If the ends
            come out wrong, set them by tapping.
          </p>
        </Section>
        <FoldedFields title="If it is misread" names={READING} />
      </Panel>
    </FormContext>
  );
}
