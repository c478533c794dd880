import { mdiCalendarToday, mdiLock, mdiPlay, mdiShapeOutline } from "@mdi/js";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { kept, linkTo } from "../address";
import { play } from "../make/Actions";
import { Icon, Problem } from "../ui/basics";
import { type Levels, merged, today } from "./records";
import { Stars } from "./Stars";
import { underway } from "./saved";

interface CardProps {
  icon: string;
  title: string;
  href: string;
  onClick?: (event: Event) => void;
  children: ComponentChildren;
}

function Card({ icon, title, children, ...link }: CardProps) {
  return (
    <a class="card" {...link}>
      <Icon path={icon} />
      <b>{title}</b>
      <span>{children}</span>
    </a>
  );
}

export function Lobby() {
  const [found, setFound] = useState<Levels>();
  const [problem, setProblem] = useState<string>();
  const refuse = (error: Error) => setProblem(error.message);
  useEffect(() => {
    merged().then(setFound, refuse);
  }, []);
  const [game] = underway();
  const stars = found?.levels.reduce((sum, level) => sum + level.stars, 0);
  const playMade = (event: Event) => {
    event.preventDefault();
    play(kept.make).catch(refuse);
  };

  return (
    <div class="lobby" aria-busy={!found && !problem}>
      <Problem
        message={found?.damaged ? "The saved progress was damaged, and is set aside." : problem}
      />
      <div class="cards">
        {game && (
          <Card icon={mdiPlay} title="Carry on" href={game.link}>
            {game.title || "Your maze"}, where you left it
          </Card>
        )}
        <Card icon={mdiCalendarToday} title="Daily maze" href={linkTo("play", { daily: today() })}>
          {found?.daily ? (
            <>
              <Stars count={found.daily.stars} /> in {found.daily.clock}
            </>
          ) : (
            "The same for everyone today"
          )}
        </Card>
        <Card
          icon={mdiShapeOutline}
          title="Your maze"
          href={linkTo("play", kept.make)}
          onClick={playMade}
        >
          The one that is in Make
        </Card>
      </div>
      <h2>Campaign {found && <small>{`${stars} of ${3 * found.levels.length} stars`}</small>}</h2>
      <ol class="levels">
        {found?.levels.map(({ title, stars, open }, index) => (
          <li key={title}>
            <a
              href={open ? linkTo("play", { level: `${index + 1}` }) : undefined}
              class={open && !stars ? "next" : ""}
            >
              <b>{index + 1}</b>
              <span>{title}</span>
              {open ? (
                <Stars count={stars} />
              ) : (
                <span role="img" aria-label="locked">
                  <Icon path={mdiLock} />
                </span>
              )}
            </a>
          </li>
        ))}
      </ol>
    </div>
  );
}
