"""Thin wrappers round OpenGL's shader programs, vertex buffers, textures and frame buffers."""

from ctypes import byref
from importlib.resources import files
from typing import Any

import numpy as np
from PIL import Image
from pyglet import gl
from pyglet.graphics.shader import Shader, ShaderProgram

from clew.core.arrays import Array
from clew.frontends.views.overhead import Size


def compile_program(name: str) -> ShaderProgram:
    folder = files("clew.frontends.views") / "shaders"
    return ShaderProgram(
        Shader((folder / f"{name}.vert").read_text("utf-8"), "vertex"),
        Shader((folder / f"{name}.frag").read_text("utf-8"), "fragment"),
    )


def _create_object(generate: Any) -> int:
    name = gl.GLuint()
    generate(1, byref(name))
    return name.value


class Buffer:
    """Rows of floats, split into attributes of these widths: triangles, or one quad a row."""

    def __init__(self, *widths: int, quads: bool = False) -> None:
        self._array, self._buffer = (
            _create_object(gl.glGenVertexArrays),
            _create_object(gl.glGenBuffers),
        )
        self._quads, self._rows = quads, 0
        gl.glBindVertexArray(self._array)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        for index, width in enumerate(widths):
            offset = 4 * sum(widths[:index])
            gl.glEnableVertexAttribArray(index)
            gl.glVertexAttribPointer(
                index, width, gl.GL_FLOAT, gl.GL_FALSE, 4 * sum(widths), offset
            )
        self._corners = np.array([(0, 0), (1, 0), (0, 1), (0, 1), (1, 0), (1, 1)], np.float32)

    def fill(self, rows: Array) -> None:
        """For quads, each row becomes six vertices, with the corner as their last attribute."""
        if self._quads:
            rows = np.hstack([rows.repeat(6, axis=0), np.tile(self._corners, (len(rows), 1))])
        data = np.ascontiguousarray(rows, np.float32)
        self._rows = len(data)
        gl.glBindBuffer(gl.GL_ARRAY_BUFFER, self._buffer)
        gl.glBufferData(gl.GL_ARRAY_BUFFER, data.nbytes, data.ctypes.data, gl.GL_DYNAMIC_DRAW)

    def draw(self) -> None:
        if self._rows:
            gl.glBindVertexArray(self._array)
            gl.glDrawArrays(gl.GL_TRIANGLES, 0, self._rows)


class Texture:
    """RGBA pixels. A `tiling` texture repeats, and has mipmaps."""

    def __init__(self, pixels: Array, tiling: bool = False, has_mipmaps: bool = False) -> None:
        self._name = _create_object(gl.glGenTextures)
        self.size = (pixels.shape[1], pixels.shape[0])
        self.bind()
        data = np.ascontiguousarray(pixels, np.uint8)
        kind = gl.GL_TEXTURE_2D
        gl.glTexImage2D(
            kind, 0, gl.GL_RGBA8, *self.size, 0, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, data.ctypes.data
        )
        if has_mipmaps := has_mipmaps or tiling:
            gl.glGenerateMipmap(kind)
        shrinking = gl.GL_LINEAR_MIPMAP_LINEAR if has_mipmaps else gl.GL_LINEAR
        gl.glTexParameteri(kind, gl.GL_TEXTURE_MIN_FILTER, shrinking)
        for axis in (gl.GL_TEXTURE_WRAP_S, gl.GL_TEXTURE_WRAP_T):
            gl.glTexParameteri(kind, axis, gl.GL_REPEAT if tiling else gl.GL_CLAMP_TO_EDGE)

    def bind(self) -> None:
        gl.glBindTexture(gl.GL_TEXTURE_2D, self._name)

    def delete(self) -> None:
        gl.glDeleteTextures(1, byref(gl.GLuint(self._name)))


class FrameBuffer:
    """An off-screen target to draw in, for antialiasing and for screenshots."""

    def __init__(self, size: Size, samples: int) -> None:
        self.size = size
        self.name = _create_object(gl.glGenFramebuffers)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.name)
        self._stores = []
        for kind, place in (
            (gl.GL_RGBA8, gl.GL_COLOR_ATTACHMENT0),
            (gl.GL_DEPTH_COMPONENT24, gl.GL_DEPTH_ATTACHMENT),
        ):
            self._stores.append(store := _create_object(gl.glGenRenderbuffers))
            gl.glBindRenderbuffer(gl.GL_RENDERBUFFER, store)
            gl.glRenderbufferStorageMultisample(gl.GL_RENDERBUFFER, samples, kind, *size)
            gl.glFramebufferRenderbuffer(gl.GL_FRAMEBUFFER, place, gl.GL_RENDERBUFFER, store)

    def bind(self) -> None:
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, self.name)

    def copy_to(self, target: int) -> None:
        """Copy the picture to another frame buffer, 0 for the window, and go on drawing there."""
        gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target)
        area = (0, 0, *self.size)
        gl.glBlitFramebuffer(*area, *area, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, target)

    def to_image(self) -> Image.Image:
        pixels = np.empty((self.size[1], self.size[0], 4), np.uint8)
        self.bind()
        gl.glReadPixels(0, 0, *self.size, gl.GL_RGBA, gl.GL_UNSIGNED_BYTE, pixels.ctypes.data)
        return Image.fromarray(pixels[::-1, :, :3])

    def delete(self) -> None:
        gl.glDeleteFramebuffers(1, byref(gl.GLuint(self.name)))
        gl.glDeleteRenderbuffers(2, (gl.GLuint * 2)(*self._stores))


def is_software() -> bool:
    renderer = gl.gl_info.get_renderer().lower()
    return any(
        word in renderer
        for word in ("llvmpipe", "softpipe", "swiftshader", "software", "basic render")
    )
