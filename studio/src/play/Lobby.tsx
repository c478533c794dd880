import {
  mdiCalendarToday,
  mdiInfinity,
  mdiPuzzleOutline,
  mdiRunFast,
  mdiShapeOutline,
} from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { kept, linkTo } from "../address";
import { play } from "../make/Actions";
import { CopyButton, Folded, Icon, Problem } from "../ui/basics";
import { useAnswer } from "../useAnswer";
import { Backup } from "./Backup";
import { FreePuzzle } from "./FreePuzzle";
import { migrateGames } from "./oldGames";
import { type DailyResult, documents, type Levels, mergeRecords, today } from "./records";
import { Stars } from "./Stars";
import { listUnfinished } from "./saved";
import { Unfinished } from "./Unfinished";
import { Unsaved } from "./Unsaved";
import { Worlds } from "./Worlds";

/** It looks every second, since a timer set for midnight would stop while the device sleeps. */
function useToday() {
  const [day, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), 1000);
    return () => clearInterval(timer);
  }, []);
  return day;
}

interface DailyProps extends Pick<DailyResult, "kind" | "day"> {
  title: string;
  note?: string;
  won?: DailyResult;
}

function DailyCard({ title, kind, day, note, won }: DailyProps) {
  return (
    <li class="card">
      <a href={linkTo("play", { [kind]: day })}>
        <Icon path={kind === "daily" ? mdiCalendarToday : mdiPuzzleOutline} />
        <b>
          {title} {won && <Stars count={won.stars} />}
        </b>
        <span>{note ?? won?.result ?? "The same for everyone today"}</span>
      </a>
      {won && <CopyButton label="Copy result" look="bare" text={won.share} />}
    </li>
  );
}

function OtherDays({ except }: { except: string }) {
  const { result } = useAnswer<DailyResult[]>("dailies", { documents: documents() });
  return (
    <ul class="cards" aria-label="Earlier daily results">
      {result
        ?.filter(({ day }) => day !== except)
        .map((won) => (
          <DailyCard key={won.kind + won.day} title={won.day} {...won} won={won} />
        ))}
    </ul>
  );
}

export function Lobby() {
  const day = useToday();
  const [found, setFound] = useState<Levels>();
  const [games, setGames] = useState(listUnfinished);
  const [problem, setProblem] = useState<string>();
  const refuse = (error: Error) => setProblem(error.message);

  async function load() {
    const levels = await mergeRecords();
    if (levels.damaged) setProblem("Your saved progress was damaged, so it could not be loaded.");
    setFound(levels);
  }
  const refresh = () => {
    setGames(listUnfinished());
    load().catch(refuse);
  };
  useEffect(() => {
    migrateGames()
      .then(
        (hasLost) => hasLost && setProblem("A saved game was damaged, so it could not be loaded."),
        refuse,
      )
      .then(refresh);
    addEventListener("storage", refresh); // from another tab
    return () => removeEventListener("storage", refresh);
  }, [day]);

  const findWin = (kind: string) =>
    found?.today.find((won) => won.kind === kind && won.day === day);
  const playMade = (event: Event) => {
    event.preventDefault();
    play(kept.make).catch(refuse);
  };

  return (
    <div class="lobby" aria-busy={!found && !problem}>
      <Problem message={problem} />
      <Unsaved />
      <ul class="cards games">
        <DailyCard title="Daily maze" kind="daily" day={day} won={findWin("daily")} />
        <DailyCard
          title="Daily puzzle"
          kind="puzzle"
          day={day}
          note={found?.puzzle}
          won={findWin("puzzle")}
        />
        <li class="card">
          <a href={linkTo("play", { chase: "new" })}>
            <Icon path={mdiRunFast} />
            <b>The chase</b>
            <span>Escape the Minotaur, in real time</span>
          </a>
        </li>
        <li class="card">
          <a href={linkTo("play", { endless: "new" })}>
            <Icon path={mdiInfinity} />
            <b>Endless</b>
            <span>From flag to flag, for ever</span>
          </a>
        </li>
        <li class="card">
          <a href={linkTo("play", kept.make)} onClick={playMade}>
            <Icon path={mdiShapeOutline} />
            <b>Your maze</b>
            <span>The one that is in Make</span>
          </a>
        </li>
      </ul>
      {found && <FreePuzzle rules={found.rules} grades={found.grades} />}
      <Unfinished games={games} onChange={refresh} />
      <Worlds worlds={found?.worlds} />
      {!!found?.otherDays && (
        <Folded title="Earlier daily results">
          <OtherDays except={day} />
        </Folded>
      )}
      {(found || problem) && <Backup onChange={refresh} />}
    </div>
  );
}
