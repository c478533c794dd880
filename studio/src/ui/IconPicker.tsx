import { useState } from "preact/hooks";
import { useAnswer } from "../useAnswer";
import { Markup, Problem } from "./basics";

interface Props {
  label: string;
  chosen: string[];
  onChoose: (name: string) => void;
}

export function IconPicker({ label, chosen, onChoose }: Props) {
  const [word, setWord] = useState("");
  const { result, refusal, isBusy } = useAnswer<{ name: string; svg: string }[]>("icons", { word });
  return (
    <div class="picker" aria-busy={isBusy}>
      <input
        type="search"
        aria-label={`Search the icons for ${label.toLowerCase()}`}
        placeholder="Search 7,000 icons"
        value={word}
        onInput={({ currentTarget }) => setWord(currentTarget.value)}
      />
      <Problem message={refusal?.message} />
      <div class="icons">
        {result?.map(({ name, svg }) => (
          <button
            key={name}
            type="button"
            title={name}
            aria-label={name}
            aria-pressed={chosen.includes(name)}
            onClick={() => onChoose(name)}
          >
            <svg viewBox="0 0 100 100" aria-hidden="true">
              <Markup svg={svg} />
            </svg>
          </button>
        ))}
      </div>
    </div>
  );
}
