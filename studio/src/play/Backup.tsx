import { mdiDownload, mdiUpload } from "@mdi/js";
import { useState } from "preact/hooks";
import { Button, FileButton, Problem } from "../ui/basics";
import { exportProgress, importProgress } from "./records";

export function Backup({ onChange }: { onChange: () => void }) {
  const [outcome, setOutcome] = useState<{ summary?: string; problem?: string }>({});
  const refuse = (error: Error) => setOutcome({ problem: error.message });
  const bring = (file: File) => {
    setOutcome({ summary: "Importing…" });
    importProgress(file)
      .then((summary) => setOutcome({ summary }), refuse)
      .then(onChange);
  };
  return (
    <section class="backup">
      <h2>Your progress</h2>
      <p>
        Stars and unfinished games are kept only in this browser, which may erase them if you stay
        away. Export them to keep a copy, or to move to another device. Importing adds to what is
        here, and also takes the clew command's progress.json.
      </p>
      <div class="actions">
        <Button label="Export" icon={mdiDownload} onClick={() => exportProgress().catch(refuse)} />
        <FileButton
          label="Import"
          icon={mdiUpload}
          accept=".json,application/json"
          onFile={bring}
        />
        <p role="status">{outcome.summary}</p>
        <Problem message={outcome.problem} />
      </div>
    </section>
  );
}
