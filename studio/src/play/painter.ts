/** Paints what Python sees in first person, with the shaders of clew's own window. */

import { createProgramInfo, createTexture, resizeCanvasToDisplaySize, setUniforms } from "twgl.js";
import inkFrag from "../../../src/clew/frontends/views/shaders/ink.frag";
import inkVert from "../../../src/clew/frontends/views/shaders/ink.vert";
import landmarkFrag from "../../../src/clew/frontends/views/shaders/landmark.frag";
import landmarkVert from "../../../src/clew/frontends/views/shaders/landmark.vert";
import spriteFrag from "../../../src/clew/frontends/views/shaders/sprite.frag";
import spriteVert from "../../../src/clew/frontends/views/shaders/sprite.vert";
import stoneFrag from "../../../src/clew/frontends/views/shaders/stone.frag";
import stoneVert from "../../../src/clew/frontends/views/shaders/stone.vert";
import { inflated } from "../inflated";
import type { Game, Sight } from "./frames";

const CORNERS = new Float32Array([0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1]);
const MOST_DENSITY = 2;

const forWebGl = (source: string) =>
  source.replace(/^#version .*/, "#version 300 es\nprecision highp float;");

/** A program and its rows of floats: triangles, or one quad for each row. */
class Pass {
  private readonly program;
  private readonly array;
  private readonly buffer;
  private readonly width;
  private rows?: Float32Array;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    shaders: string[],
    widths: number[],
    private readonly hasQuads = false,
  ) {
    this.program = createProgramInfo(gl, shaders.map(forWebGl));
    this.width = widths.reduce((sum, width) => sum + width, 0);
    this.array = gl.createVertexArray();
    gl.bindVertexArray(this.array);
    if (hasQuads) {
      gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
      gl.bufferData(gl.ARRAY_BUFFER, CORNERS, gl.STATIC_DRAW);
      gl.enableVertexAttribArray(widths.length);
      gl.vertexAttribPointer(widths.length, 2, gl.FLOAT, false, 0, 0);
    }
    this.buffer = gl.createBuffer();
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
    let offset = 0;
    for (const [index, width] of widths.entries()) {
      gl.enableVertexAttribArray(index);
      gl.vertexAttribPointer(index, width, gl.FLOAT, false, 4 * this.width, 4 * offset);
      gl.vertexAttribDivisor(index, hasQuads ? 1 : 0);
      offset += width;
    }
  }

  /** With no rows, it draws one quad. */
  draw(uniforms: object, rows?: Float32Array) {
    const { gl } = this;
    if (rows && rows !== this.rows) {
      gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer);
      gl.bufferData(gl.ARRAY_BUFFER, rows, gl.DYNAMIC_DRAW);
      this.rows = rows;
    }
    const count = rows ? rows.length / this.width : 1;
    if (!count) return;
    gl.useProgram(this.program.program);
    setUniforms(this.program, uniforms);
    gl.bindVertexArray(this.array);
    if (this.hasQuads) gl.drawArraysInstanced(gl.TRIANGLES, 0, 6, count);
    else gl.drawArrays(gl.TRIANGLES, 0, count);
  }
}

export class Painter {
  private readonly stone;
  private readonly landmarks;
  private readonly ink;
  private readonly sprite;
  private readonly textures = new Map<string, WebGLTexture | undefined>();
  private last?: Sight;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly look: Game["look"],
  ) {
    this.stone = new Pass(gl, [stoneVert, stoneFrag], [3, 3, 1]);
    this.landmarks = new Pass(gl, [landmarkVert, landmarkFrag], [3, 2, 3]);
    this.ink = new Pass(gl, [inkVert, inkFrag], [4, 1, 4], true);
    this.sprite = new Pass(gl, [spriteVert, spriteFrag], [], true);
    gl.blendFunc(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA);
    gl.enable(gl.DEPTH_TEST);
  }

  draw(sight: Sight) {
    const { gl, look } = this;
    this.last = sight;
    const canvas = gl.canvas as HTMLCanvasElement;
    resizeCanvasToDisplaySize(canvas, Math.min(devicePixelRatio, MOST_DENSITY));
    gl.viewport(0, 0, canvas.width, canvas.height);
    gl.depthMask(true);
    gl.clearColor(...look.uniforms.haze, 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    const patterns = this.texture(look.name, gl.REPEAT);
    const pictures = this.texture("landmarks", gl.REPEAT);
    if (!patterns || !pictures) return;

    const uniforms = { ...look.uniforms, ...sight.uniforms, patterns, pictures };
    gl.enable(gl.CULL_FACE);
    gl.disable(gl.BLEND);
    this.stone.draw(uniforms, sight.rows.stone);
    gl.enable(gl.BLEND);
    gl.depthMask(false);
    this.landmarks.draw(uniforms, sight.rows.pictures);
    gl.disable(gl.CULL_FACE);
    this.ink.draw(sight.marks, sight.rows.marks);
    for (const [name, transform] of sight.props) {
      const picture = this.texture(name, gl.CLAMP_TO_EDGE);
      if (picture) this.sprite.draw({ transform, picture });
    }
  }

  /** None until it has arrived. */
  private texture(name: string, wrap: number) {
    if (!this.textures.has(name)) {
      this.textures.set(name, undefined);
      this.load(name, wrap);
    }
    return this.textures.get(name);
  }

  /** A square of bare pixels: from a picture, Safari would multiply the channels by the last. */
  private async load(name: string, wrap: number) {
    const file = await inflated(`pictures/textures/${name}.pixels`);
    const src = new Uint8Array(await file.arrayBuffer());
    const width = Math.sqrt(src.length / 4);
    const min = this.gl.LINEAR_MIPMAP_LINEAR;
    this.textures.set(name, createTexture(this.gl, { src, width, height: width, wrap, min }));
    if (this.last) this.draw(this.last);
  }
}
