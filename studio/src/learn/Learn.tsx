import { useCallback, useState } from "preact/hooks";
import { freshSeed } from "../address";
import type { Values } from "../catalog";
import { Panel, Section } from "../ui/basics";
import { Fields, GeneralProblem } from "../ui/fields";
import { FormContext, useForm } from "../ui/form";
import { useAnswer } from "../useAnswer";
import { Board, Notes, type Pane } from "./panes";
import { Transport } from "./Transport";

interface Watched {
  panes: Pane[];
  /** Until all have finished, it says what a step is. */
  verdict: string;
  isOver: boolean;
  implied: Values;
}

export function Learn({ values }: { values: Values }) {
  const [at, setAt] = useState({ values, step: 0 }); // other values begin at step 0
  const step = at.values === values ? at.step : 0;
  const moveOn = useCallback(
    (next: (step: number) => number) =>
      setAt((last) => ({ values, step: next(last.values === values ? last.step : 0) })),
    [values],
  );
  const { result, refusal } = useAnswer<Watched>("watch", { values, step });
  const form = useForm("learn", values, refusal, result);
  const panes = result?.panes ?? [];

  return (
    <FormContext value={form}>
      <div class={`stage lesson ${panes.length > 1 ? "race" : ""}`}>
        <div class="sheet panes" aria-busy={!result && !refusal}>
          {panes.map((pane, index) => (
            <Board key={index} pane={pane} />
          ))}
        </div>
        <GeneralProblem />
        <Transport
          step={step}
          steps={refusal ? 0 : Math.max(0, ...panes.map((pane) => pane.steps))}
          onStep={moveOn}
          onNewMaze={() => form.set({ seed: freshSeed() })}
        />
        <div class="notes" tabIndex={0}>
          <p class={`verdict ${result?.isOver ? "given" : ""}`} role="status">
            {result?.verdict}
          </p>
          {panes.map((pane, index) => (
            <Notes key={index} pane={pane} />
          ))}
        </div>
      </div>
      <Panel>
        <Section title="Algorithms">
          <Fields names="watch solver rival_solver algorithm growing_method rival" />
        </Section>
        <Section title="How it works">
          {panes.map((pane, index) => (
            <p key={index} class="account">
              <b>{pane.title}.</b> {pane.account}
            </p>
          ))}
        </Section>
        <Section title="Maze">
          <Fields names="shape width braid seed" />
        </Section>
      </Panel>
    </FormContext>
  );
}
