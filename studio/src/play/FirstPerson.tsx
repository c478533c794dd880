import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { importPatiently } from "../stalls";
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
    const listening = new AbortController();
    const prepare = async () => {
      const { Painter } = await importPatiently(() => import("./painter"), listening.signal);
      setPainter(new Painter(gl, look));
    };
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
