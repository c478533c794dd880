import { useState } from "preact/hooks";
import { linkTo } from "../address";
import type { Values } from "../catalog";
import { Board } from "./Board";
import { Lobby } from "./Lobby";

export function Play({ values }: { values: Values }) {
  const [attempt, setAttempt] = useState(0);
  if (!Object.keys(values).length) return <Lobby />;
  const key = `${attempt}${linkTo("play", values)}`;
  return <Board key={key} values={values} onAgain={() => setAttempt(attempt + 1)} />;
}
