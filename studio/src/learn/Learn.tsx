import {
  mdiDiceMultipleOutline,
  mdiPause,
  mdiPlay,
  mdiRestart,
  mdiSkipNext,
  mdiSkipPrevious,
} from "@mdi/js";
import { useEffect, useState } from "preact/hooks";
import { freshSeed } from "../address";
import type { Values } from "../catalog";
import { Button, type Drawing, Markup, Panel, Section, titled } from "../ui/basics";
import { Fields, GeneralProblem } from "../ui/fields";
import { FormContext, useForm } from "../ui/form";
import { useAnswer } from "../useAnswer";

interface Pane extends Drawing {
  title: string;
  held: string;
  step: number;
  steps: number;
  result: string;
}

const SPEEDS = [2, 8, 30, 120, 500]; // steps a second
const BEGINS_AT_ONCE = !matchMedia("(prefers-reduced-motion: reduce)").matches;

function PaneView({ pane }: { pane: Pane }) {
  const title = titled(pane.title);
  return (
    <figure>
      <figcaption>
        <b>{title}</b>
        <span class="count">{`${pane.step.toLocaleString()} of ${pane.steps.toLocaleString()} steps`}</span>
      </figcaption>
      <svg
        class="drawing"
        viewBox={`0 0 ${pane.size.join(" ")}`}
        role="img"
        aria-label={`${title} at work`}
      >
        <Markup svg={pane.svg} />
      </svg>
      <p class="legend">
        {pane.result ? (
          titled(pane.result)
        ) : (
          <>
            <i class="head" /> Now <i class="held" /> {titled(pane.held)}
          </>
        )}
      </p>
    </figure>
  );
}

export function Learn({ values }: { values: Values }) {
  const [at, setAt] = useState({ values, time: 0 });
  const [isPlaying, setPlaying] = useState(BEGINS_AT_ONCE);
  const [speed, setSpeed] = useState(30);
  const step = at.values === values ? Math.floor(at.time) : 0;
  const answer = useAnswer<{ panes: Pane[]; implied: Values }>("watch", { values, step });
  const form = useForm("learn", values, answer.refusal, answer.result);
  const panes = answer.result?.panes ?? [];
  const steps = Math.max(0, ...panes.map((pane) => pane.steps));
  const isRunning = isPlaying && !answer.refusal && step < steps;

  useEffect(() => {
    if (!isRunning) return;
    let before = performance.now();
    let request = requestAnimationFrame(function tick() {
      const passed = Math.min(performance.now() - before, 200) / 1000;
      before = performance.now();
      setAt((last) => ({
        values,
        time: (last.values === values ? last.time : 0) + speed * passed,
      }));
      request = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(request);
  }, [isRunning, speed, values]);

  function seek(time: number, plays = false) {
    setAt({ values, time: Math.max(0, Math.min(time, steps)) });
    setPlaying(plays);
  }

  return (
    <FormContext value={form}>
      <div class="stage">
        <div class="sheet panes" aria-busy={!answer.result && !answer.refusal}>
          {panes.map((pane, index) => (
            <PaneView key={index} pane={pane} />
          ))}
        </div>
        <GeneralProblem />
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
              onClick={() => seek(Math.min(step, steps) - 1)}
            />
            <Button label="Step" icon={mdiSkipNext} look="bare" onClick={() => seek(step + 1)} />
            <Button
              label="From the start"
              icon={mdiRestart}
              look="bare"
              onClick={() => seek(0, isRunning)}
            />
            <Button
              label="New maze"
              icon={mdiDiceMultipleOutline}
              look="bare"
              onClick={() => form.set({ seed: freshSeed() })}
            />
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
              <option key={each} value={each}>{`${each} steps a second`}</option>
            ))}
          </select>
        </div>
      </div>
      <Panel>
        <Section title="Algorithms">
          <Fields names="watch solver rival_solver algorithm rival" />
        </Section>
        <Section title="Maze">
          <Fields names="shape width braid seed" />
        </Section>
      </Panel>
    </FormContext>
  );
}
