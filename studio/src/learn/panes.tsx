/** One algorithm's board, and the notes that explain it. */

import { type Drawing, Markup } from "../ui/basics";

export interface Pane extends Drawing {
  title: string;
  account: string;
  code: string[];
  /** The index of the line that this step carried out. */
  line: number;
  caption: string;
  /** Each colour's class in the drawing, and its meaning. */
  legend: [string, string][];
  /** What the numbers in the cells mean, if there are any. */
  numbers: string;
  step: number;
  steps: number;
}

export function Board({ pane }: { pane: Pane }) {
  return (
    <figure>
      <figcaption>
        <b>{pane.title}</b>
        <span class="count">{`Step ${pane.step.toLocaleString()} of ${pane.steps.toLocaleString()}`}</span>
      </figcaption>
      <svg
        class="drawing"
        viewBox={`0 0 ${pane.size.join(" ")}`}
        role="img"
        aria-label={`${pane.title} at work`}
      >
        <Markup svg={pane.svg} />
      </svg>
      <p class="caption">{pane.caption}</p>
    </figure>
  );
}

export function Notes({ pane }: { pane: Pane }) {
  return (
    <section>
      <h2>{pane.title}</h2>
      <ol class="code">
        {pane.code.map((line, index) => (
          <li
            key={index}
            aria-current={index === pane.line ? "step" : undefined}
            style={{ "--indent": line.search(/\S/) }}
          >
            {line.trim()}
          </li>
        ))}
      </ol>
      <ul class="legend" aria-label="Legend">
        {pane.legend.map(([colour, meaning]) => (
          <li key={colour}>
            <span class="drawing">
              <i class={colour} />
            </span>
            {meaning}
          </li>
        ))}
        {pane.numbers && <li>{pane.numbers}</li>}
      </ul>
    </section>
  );
}
