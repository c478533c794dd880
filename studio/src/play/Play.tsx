import { useLayoutEffect, useState } from "preact/hooks";
import { linkTo } from "../address";
import type { Values } from "../catalog";
import { Problem } from "../ui/basics";
import { Board, Status } from "./Board";
import { Lobby } from "./Lobby";
import { dropUnknown, openGame } from "./opening";
import type { SavedGame } from "./saved";

function Opened({ values }: { values: Values }) {
  const [game, setGame] = useState<SavedGame>();
  const [problem, setProblem] = useState<string>();
  const [attempt, setAttempt] = useState(0);
  useLayoutEffect(() => {
    const opening = new AbortController();
    openGame(values, opening.signal).then(setGame, (error) => setProblem(error.message));
    return () => opening.abort();
  }, []);
  const reopen = (left: SavedGame) => {
    setGame(left);
    setAttempt(attempt + 1);
  };
  if (game) return <Board key={attempt} saved={game} onReopen={reopen} />;
  return (
    <div class="game">
      <Status />
      <div class="notices">
        <Problem message={problem} />
      </div>
      <div class="board" aria-busy={!problem} />
    </div>
  );
}

export function Play({ values }: { values: Values }) {
  const known = dropUnknown(values);
  if (!Object.keys(known).length) return <Lobby />;
  return <Opened key={linkTo("play", known)} values={known} />;
}
