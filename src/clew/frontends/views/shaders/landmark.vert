#version 330 core
layout(location = 0) in vec3 point;
layout(location = 1) in vec2 corner;
layout(location = 2) in vec3 paint;
uniform mat4 transform;
out vec3 place;
out vec2 texel;
flat out vec3 ground;

void main() {
    place = point;
    texel = corner;
    ground = paint;
    gl_Position = transform * vec4(point, 1);
}
