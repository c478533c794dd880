#version 330 core
layout(location = 0) in vec2 corner;
uniform mat4 transform;
out vec2 texel;

void main() {
    texel = corner;
    gl_Position = transform * vec4(corner, 0, 1);
}
