import {
  mdiArrowLeft,
  mdiArrowRight,
  mdiCubeOutline,
  mdiLightbulbOnOutline,
  mdiMagnifyMinusOutline,
  mdiMagnifyPlusOutline,
  mdiPlusThick,
  mdiRabbit,
  mdiRestart,
  mdiStairs,
  mdiTortoise,
  mdiUndo,
  mdiWeatherFog,
} from "@mdi/js";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { go } from "../address";
import type { Values } from "../catalog";
import { Button, CopyButton, Problem } from "../ui/basics";
import { Driver } from "./driver";
import { FirstPerson } from "./FirstPerson";
import type { Finish, Frame, Game } from "./frames";
import { PlanView } from "./PlanView";
import { Stars } from "./Stars";
import { keepGame } from "./saved";

const MAP_SIDE = 132; // pixels, as in the style sheet
const IS_TOUCHED = matchMedia("(pointer: coarse)").matches;
const HOW = {
  above: IS_TOUCHED
    ? "Drag @ along the path, or swipe to run to the next fork."
    : "Use the arrow keys, with Shift to run, or drag @ along the path.",
  within: IS_TOUCHED
    ? "Hold and slide: up to walk, sideways to turn."
    : "The arrows walk and turn; A and D step aside.",
};

let wants3d = false; // from one level to the next

function Status({ game, frame }: { game?: Game; frame?: Frame }) {
  return (
    <div class="status">
      <Button label="All games" icon={mdiArrowLeft} look="bare" onClick={() => go("play", {})} />
      <h2>{game && (game.title || "Your maze")}</h2>
      {frame?.keys.map(({ name, sign, color }) => (
        <span key={name} role="img" aria-label={`${name} key`} style={{ color }}>
          {sign}
        </span>
      ))}
      {frame?.floor && <p>Floor {frame.floor}</p>}
      {frame && <p class="moves">{`${frame.moves} ${frame.moves === 1 ? "move" : "moves"}`}</p>}
      <p>{frame?.clock}</p>
    </div>
  );
}

function Finished(props: { finish: Finish; driver: Driver; onAgain: () => void }) {
  const { heading, stars, lines, share, next } = props.finish;
  const card = useRef<HTMLElement>(null);
  useEffect(() => card.current?.querySelector<HTMLElement>(".primary")?.focus(), []);
  const goOn = () => props.driver.saved().then(() => go("play", next ? { level: `${next}` } : {}));
  return (
    <section class="finished" aria-label="Result" ref={card}>
      <div role="status">
        <h2>
          {heading} {stars && <Stars count={stars} />}
        </h2>
        <p>{lines.join(" ")}</p>
      </div>
      <div class="actions">
        {share && <CopyButton label="Copy result" text={share} />}
        <Button label="Again" icon={mdiRestart} onClick={props.onAgain} />
        <Button
          label={next ? "Next level" : "More games"}
          icon={mdiArrowRight}
          look="primary"
          onClick={goOn}
        />
      </div>
    </section>
  );
}

export function Board({ values, onAgain }: { values: Values; onAgain: () => void }) {
  const driver = useMemo(() => new Driver(values), []);
  const board = useRef<HTMLDivElement>(null);
  const [is3d, set3d] = useState(wants3d);
  const [lacksWebGl, setLacksWebGl] = useState(false);
  const { controls } = driver;
  const [game, frame] = [driver.game.value, driver.frame.value];

  controls.isFirstPerson = is3d && !!game?.has3d;
  driver.sizes = () => ({
    size: [board.current?.clientWidth || 100, board.current?.clientHeight || 100],
    map_size: is3d ? [MAP_SIDE, MAP_SIDE] : null,
  });
  useLayoutEffect(() => {
    if (board.current) driver.start(board.current);
    board.current?.focus();
    return () => driver.stop();
  }, []);
  useLayoutEffect(() => {
    wants3d = is3d;
    driver.wake();
    const onKey = ({ key, ctrlKey, metaKey }: KeyboardEvent) =>
      key.toLowerCase() === "v" && !ctrlKey && !metaKey && set3d(!is3d);
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [is3d]);

  const again = () => {
    driver.stop();
    keepGame(values);
    onAgain();
  };
  const lacking = () => {
    setLacksWebGl(true);
    set3d(false);
  };
  const tool = (command: string, label: string, icon: string, key: string, pressed?: boolean) => (
    <Button
      {...{ label, icon, pressed }}
      look={command === "more" || command === "less" ? "bare" : undefined}
      shortcut={key}
      onClick={() => controls.command(command)}
    />
  );
  const how = frame && frame.moves < 6 ? HOW[frame.sight ? "within" : "above"] : "";
  const stick = controls.stick;

  return (
    <div class="game">
      <Status game={game} frame={frame} />
      <Problem
        message={
          lacksWebGl ? "3D needs WebGL 2, which is off in this browser." : driver.problem.value
        }
      />
      <div
        class="board"
        ref={board}
        role="application"
        aria-label={`The maze. ${HOW.above}`}
        aria-busy={!frame && !driver.problem.value}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys
        tabIndex={0}
      >
        {game && frame?.sight && (
          <FirstPerson look={game.look} sight={frame.sight} onLacking={lacking} />
        )}
        {frame && <PlanView plan={frame.plan} heading={frame.sight?.heading} />}
        {stick && (
          <span class="stick" style={{ left: `${stick.from[0]}px`, top: `${stick.from[1]}px` }} />
        )}
      </div>
      {frame?.finish?.isShown ? (
        <Finished finish={frame.finish} driver={driver} onAgain={again} />
      ) : (
        <div class="below">
          <p class="remark" role="status">
            <b>{frame?.remark}</b> {how}
          </p>
          {game && frame && (
            <div class="tools">
              {tool("hint", "Hint", mdiLightbulbOnOutline, "H")}
              {tool("undo", "Undo", mdiUndo, "U")}
              {game.hasStairs && tool("stairs", "Stairs", mdiStairs, "E")}
              {!game.hasFixedFog && tool("fog", "Fog", mdiWeatherFog, "F", frame.hasFog)}
              {tool("solve", "Solver", mdiPlusThick, "P", frame.isSolving)}
              {game.has3d && (
                <Button
                  label="3D"
                  icon={mdiCubeOutline}
                  shortcut="V"
                  pressed={is3d}
                  onClick={() => set3d(!is3d)}
                />
              )}
              {frame.isSolving && tool("less", "Slower", mdiTortoise, "-")}
              {frame.isSolving && tool("more", "Faster", mdiRabbit, "+")}
              {!frame.isSolving &&
                !frame.sight &&
                tool("less", "Zoom out", mdiMagnifyMinusOutline, "-")}
              {!frame.isSolving &&
                !frame.sight &&
                tool("more", "Zoom in", mdiMagnifyPlusOutline, "+")}
              <Button label="Start again" icon={mdiRestart} look="bare" onClick={again} />
            </div>
          )}
        </div>
      )}
    </div>
  );
}
