import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Game, Sight } from "./frames";
import type { Painter } from "./painter";

interface Props {
  look: Game["look"];
  sight: Sight;
  onLacking: () => void;
}

export function FirstPerson({ look, sight, onLacking }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painter, setPainter] = useState<Painter>();
  useEffect(() => {
    const own = canvas.current;
    const gl = own?.getContext("webgl2", { alpha: false });
    if (!own || !gl) return onLacking();
    const prepare = async () => setPainter(new (await import("./painter")).Painter(gl, look));
    const listening = new AbortController();
    own.addEventListener("webglcontextlost", (event) => event.preventDefault(), listening);
    own.addEventListener("webglcontextrestored", prepare, listening);
    prepare();
    return () => {
      listening.abort();
      gl.getExtension("WEBGL_lose_context")?.loseContext();
    };
  }, []);
  useLayoutEffect(() => painter?.draw(sight), [painter, sight]);
  return <canvas ref={canvas} data-rooms={sight.rooms} />;
}
