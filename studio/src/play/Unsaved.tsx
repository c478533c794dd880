import { unkept } from "../storage";
import { Problem } from "../ui/basics";

const WARNING =
  "This browser's storage is full or switched off, so your latest play will be lost when you " +
  "leave. Remove an unfinished game, or export your progress, on the first page of Play.";

export function Unsaved() {
  const isAtRisk = unkept.value.some((name) => name === "progress" || name.startsWith("game "));
  return <Problem message={isAtRisk ? WARNING : undefined} />;
}
