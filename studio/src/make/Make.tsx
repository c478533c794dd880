import { linkTo } from "../address";
import { catalog, type Made, type Values } from "../catalog";
import { CopyButton, Facts, Panel, Picture, Section } from "../ui/basics";
import { Fields, FoldedFields, GeneralProblem } from "../ui/fields";
import { FormContext, useForm } from "../ui/form";
import { useAnswer } from "../useAnswer";
import { Actions } from "./Actions";
import { Figure } from "./Figure";
import { filesOf } from "./pictures";

let last = { given: { values: catalog.presets[0].values }, result: catalog.arrival };

function aspectOf(svg: string) {
  const [, width, height] = /viewBox="0 0 (\S+) (\S+)"/.exec(svg) ?? [];
  return Number(width) / Number(height);
}

function Presets({ values }: { values: Values }) {
  return (
    <nav class="presets" aria-label="Presets">
      {catalog.presets.map((preset, number) => (
        <a
          key={preset.name}
          href={linkTo("make", preset.values)}
          aria-current={linkTo("make", preset.values) === linkTo("make", values)}
        >
          <img src={`pictures/preset-${number}.png`} alt="" width="75" height="75" />
          {preset.name}
        </a>
      ))}
    </nav>
  );
}

export function Make({ values }: { values: Values }) {
  const answer = useAnswer<Made>("make", { values }, filesOf(values), last);
  const made = answer.result ?? last.result;
  const form = useForm("make", values, answer.refusal, made);
  if (answer.isCurrent && !answer.refusal) last = { given: { values }, result: made };

  return (
    <FormContext value={form}>
      <div class="stage">
        <Presets values={values} />
        <div
          class="sheet"
          style={{ "--aspect": `${aspectOf(made.svg)}` }}
          aria-busy={answer.isBusy}
        >
          <Picture content={made.svg} type="image/svg+xml" alt={`A maze of ${made.facts[0]}`} />
        </div>
        <GeneralProblem />
        <div class="bar">
          <Facts facts={made.facts} />
          <Actions drawn={last.given.values} />
        </div>
        <div class="command">
          <code>{made.command}</code>
          <CopyButton label="Copy the command" look="bare" text={made.command} />
        </div>
      </div>
      <Panel>
        <Section title="Maze">
          <Fields names="shape difficulty width height" />
          <Figure />
        </Section>
        <Section title="Passages">
          <Fields names="algorithm bias growing_method braid keys rule" />
        </Section>
        <Section title="Look">
          <Fields names="theme" />
        </Section>
        <FoldedFields
          title="More kinds of maze"
          names="ends weave labyrinth levels rooms sparse seed"
        />
        <FoldedFields
          title="Colours and icons"
          names="start_icon finish_icon trail color_by_distance wall_color passage_color wall_size"
        />
        <FoldedFields title="Worksheet, as PDF" names="title name_line answer_page paper" />
        <FoldedFields title="3D print, as STL" names="cell_size wall_height base_height" />
      </Panel>
    </FormContext>
  );
}
