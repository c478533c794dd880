#version 330 core
layout(location = 0) in vec2 point;
layout(location = 1) in vec4 tint;
uniform mat4 transform;
flat out vec4 ink;

void main() {
    ink = tint;
    gl_Position = transform * vec4(point, 0, 1);
}
