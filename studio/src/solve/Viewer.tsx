/** The user's maze with its route, on which the ends can be tapped, or chosen by keys. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Drawing, Markup } from "../ui/basics";
import { FinishStar } from "../ui/FinishStar";

export type Point = [number, number];
export type End = "start" | "finish";

export interface Solved {
  line?: Point[];
  /** The line as SVG, where it breaks at stairs or under bridges. */
  path?: string;
  corridor?: number;
  drawing?: Drawing;
  page?: Uint8Array;
  summary?: string;
  json?: string;
  refusal?: string;
  fields?: string[];
}

const COLORS = { route: "#ff6d00", start: "#1a9850", finish: "#d7191c" };
const KEYS: Record<string, Point> = {
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
  ArrowUp: [0, -1],
};

const routeWidth = (solved: Solved) => Math.max(0.32 * (solved.corridor ?? 0), 1.5);
const pathOf = (solved?: Solved) =>
  solved?.path ?? (solved?.line ? `M${solved.line.join("L")}` : "");

export function withRoute(picture: ImageBitmap, solved: Solved) {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const pen = canvas.getContext("2d");
  const style = { strokeStyle: COLORS.route, lineCap: "round", lineJoin: "round" };
  pen?.drawImage(picture, 0, 0);
  if (pen) Object.assign(pen, style, { lineWidth: routeWidth(solved) });
  pen?.stroke(new Path2D(pathOf(solved)));
  return canvas.convertToBlob();
}

const SHOWN_SIDE = 2000; // pixels that are kept for the screen

function Photo({ picture }: { picture: ImageBitmap }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const scale = SHOWN_SIDE / Math.max(picture.width, picture.height);
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.clearRect(0, 0, width, height);
    Object.assign(pen, { imageSmoothingEnabled: scale < 4, imageSmoothingQuality: "high" });
    pen.drawImage(picture, 0, 0, width, height);
  }, [picture]);
  return <canvas ref={canvas} width={width} height={height} />;
}

interface Props {
  picture?: ImageBitmap;
  solved?: Solved;
  taps: Partial<Record<End, Point>>;
  placing?: End;
  onTap: (point: Point) => void;
}

export function Viewer({ picture, solved, taps, placing, onTap }: Props) {
  const [cursor, setCursor] = useState<Point>();
  const overlay = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    if (placing) overlay.current?.focus({ preventScroll: true });
    else setCursor(undefined);
  }, [placing]);
  const [width, height] = picture ? [picture.width, picture.height] : (solved?.drawing?.size ?? []);
  if (!width || !height) return null;
  const unit = Math.max(width, height) / 100;
  const within = (x: number, y: number): Point => [
    Math.min(Math.max(x, 0), width - 1),
    Math.min(Math.max(y, 0), height - 1),
  ];

  function onClick({ clientX, clientY }: MouseEvent) {
    const toPicture = overlay.current?.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toPicture);
    if (placing) onTap(within(x, y));
  }

  function onKeyDown(event: KeyboardEvent) {
    const [x, y] = cursor ?? [(width ?? 0) / 2, (height ?? 0) / 2];
    const way = KEYS[event.key];
    const step = event.shiftKey ? 5 * unit : unit / 2;
    if (!placing || !(way || event.key === "Enter")) return;
    event.preventDefault();
    if (way) setCursor(within(x + way[0] * step, y + way[1] * step));
    else onTap([x, y]);
  }

  const ends = solved?.line ? { start: solved.line[0], finish: solved.line.at(-1) } : taps;
  const isMarked = !solved?.summary || picture;
  const markUnit = Math.max(unit, 0.28 * (solved?.corridor ?? 0)); // to cover a printed mark
  return (
    <div class="viewer" style={{ "--aspect": `${width / height}` }}>
      {picture && <Photo picture={picture} />}
      <svg
        ref={overlay}
        class={placing ? "drawing placing" : "drawing"}
        viewBox={`0 0 ${width} ${height}`}
        role="application"
        aria-label={
          placing ? `Move to the ${placing} with the arrows, and press Enter` : "Your maze"
        }
        tabindex={placing ? 0 : -1}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        {solved?.drawing && <Markup svg={solved.drawing.svg} />}
        {solved?.line && (
          <path
            class="line"
            d={pathOf(solved)}
            stroke={COLORS.route}
            stroke-width={routeWidth(solved)}
          />
        )}
        {(["start", "finish"] as const).map((end) => {
          const [cx, cy] = (isMarked && ends[end]) || [];
          if (cx === undefined) return null;
          const look = { class: "end", fill: COLORS[end], transform: `translate(${cx} ${cy})` };
          if (end === "start") return <circle key={end} r={1.1 * markUnit} {...look} />;
          return <FinishStar key={end} radius={1.7 * markUnit} {...look} />;
        })}
        {cursor && <circle class="cursor" cx={cursor[0]} cy={cursor[1]} r={1.5 * unit} />}
      </svg>
    </div>
  );
}
