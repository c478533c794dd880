/** Paints a maze with its route. The screen, the loupe and the download all come from here. */

import { listStarCorners } from "../star";
import { ENDS, type End, type Point, type Taps } from "./desk";

export type Backdrop = ImageBitmap | HTMLImageElement;

export interface Route extends Record<End, Point> {
  path: string;
  corridor: number;
}

export interface Scene {
  backdrop: Backdrop;
  route?: Route;
  ends?: Taps;
}

/** A point of the backdrop is painted at `scale` times its place, plus `x` and `y`. */
export interface View {
  scale: number;
  x: number;
  y: number;
}

const COLORS = { paper: "#f0f0f0", route: "#ff6d00", start: "#1a9850", finish: "#d7191c" };
const SMALLEST_MARK = 5; // on the screen
const SAVED_SIDE = 1600; // a smaller picture is enlarged, to leave room for the route
const SAVED_DENSITY = 1 / 800; // marks are as on a screen of 800 pixels
const MOST_SAVED_PIXELS = 16e6; // in a canvas, on an iPhone

/** `density` is the canvas's pixels to one of the view's. */
export function paint(canvas: HTMLCanvasElement, scene: Scene, view: View, density: number) {
  const { backdrop, route, ends = {} } = scene;
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.resetTransform();
  pen.clearRect(0, 0, canvas.width, canvas.height);
  pen.scale(density, density);
  pen.transform(view.scale, 0, 0, view.scale, view.x, view.y);
  pen.fillStyle = COLORS.paper;
  pen.fillRect(0, 0, backdrop.width, backdrop.height);
  pen.imageSmoothingEnabled = view.scale * density < 2;
  pen.imageSmoothingQuality = "high";
  pen.drawImage(backdrop, 0, 0, backdrop.width, backdrop.height);

  const [pixel, corridor] = [1 / view.scale, route?.corridor ?? 0];
  pen.lineCap = pen.lineJoin = "round";
  if (route) {
    pen.strokeStyle = COLORS.route;
    pen.lineWidth = Math.min(Math.max(0.32 * corridor, 2 * pixel), 0.8 * corridor);
    pen.stroke(new Path2D(route.path));
  }
  const size = Math.max(0.3 * corridor, SMALLEST_MARK * pixel); // to cover a printed mark
  for (const end of ENDS) if (ends[end]) paintEnd(pen, end, ends[end], size);
}

function paintEnd(pen: CanvasRenderingContext2D, end: End, [x, y]: Point, size: number) {
  pen.beginPath();
  if (end === "start") pen.arc(x, y, 1.1 * size, 0, 2 * Math.PI);
  else for (const [across, down] of listStarCorners(1.7 * size)) pen.lineTo(x + across, y + down);
  pen.closePath();
  Object.assign(pen, { fillStyle: COLORS[end], strokeStyle: "white", lineWidth: size / 2 });
  pen.stroke();
  pen.fill();
}

/** The whole scene as a PNG. Pixels are enlarged by a whole number, so that they stay sharp. */
export function makePng(scene: Scene) {
  const { width, height } = scene.backdrop;
  const side = Math.max(width, height);
  const most = Math.sqrt(MOST_SAVED_PIXELS / width / height);
  const scale = Math.min(Math.ceil(SAVED_SIDE / side), most);
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.floor(width * scale), Math.floor(height * scale)];
  const density = side * scale * SAVED_DENSITY;
  paint(canvas, scene, { scale: scale / density, x: 0, y: 0 }, density);
  return new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
}
