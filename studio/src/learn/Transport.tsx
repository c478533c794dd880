/** The clock that drives the replays, and its controls. */

import {
  mdiDiceMultipleOutline,
  mdiPause,
  mdiPlay,
  mdiRestart,
  mdiSkipNext,
  mdiSkipPrevious,
  mdiTune,
} from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/basics";

const SPEEDS = [1, 3, 8, 30, 120, 500, 4000]; // steps a second
const USUAL_SPEED = 8;
const LONGEST_FRAME = 200; // milliseconds, so that a hidden tab does not leap ahead
const BEGINS_AT_ONCE = !matchMedia("(prefers-reduced-motion: reduce)").matches;

interface TransportProps {
  step: number;
  /** 0 while there is nothing to play. */
  steps: number;
  onStep: (next: (step: number) => number) => void;
  onNewMaze: () => void;
}

const scrollToOptions = () => document.querySelector(".panel")?.scrollIntoView();

export function Transport({ step, steps, onStep, onNewMaze }: TransportProps) {
  const [isPlaying, setPlaying] = useState(BEGINS_AT_ONCE);
  const [speed, setSpeed] = useState(USUAL_SPEED);
  const isRunning = isPlaying && step < steps;

  useEffect(() => {
    if (!isRunning) return;
    let before = performance.now();
    let owed = 0;
    let request = requestAnimationFrame(function tick() {
      owed += (speed * Math.min(performance.now() - before, LONGEST_FRAME)) / 1000;
      before = performance.now();
      const due = Math.floor(owed);
      owed -= due;
      if (due) onStep((last) => Math.min(last + due, steps));
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [isRunning, speed, steps, onStep]);

  function seek(wanted: number, plays = false) {
    onStep(() => Math.max(0, Math.min(wanted, steps)));
    setPlaying(plays);
  }

  return (
    <div class="bar transport">
      <div class="actions">
        <Button
          label={isRunning ? "Pause" : "Play"}
          icon={isRunning ? mdiPause : mdiPlay}
          look="primary"
          onClick={() => seek(step < steps ? step : 0, !isRunning)}
        />
        <Button
          label="Step back"
          icon={mdiSkipPrevious}
          look="bare"
          onClick={() => seek(step - 1)}
        />
        <Button label="Step" icon={mdiSkipNext} look="bare" onClick={() => seek(step + 1)} />
        <Button
          label="From the start"
          icon={mdiRestart}
          look="bare"
          onClick={() => seek(0, isRunning)}
        />
        <Button label="New maze" icon={mdiDiceMultipleOutline} look="bare" onClick={onNewMaze} />
      </div>
      <input
        type="range"
        aria-label="Time"
        max={steps}
        value={step}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>
            {each === 1 ? "1 step a second" : `${each.toLocaleString()} steps a second`}
          </option>
        ))}
      </select>
      <span class="to-options">
        <Button label="Go to the options" icon={mdiTune} look="bare" onClick={scrollToOptions} />
      </span>
    </div>
  );
}
