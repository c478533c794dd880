#version 330 core
// Places are measured from the eye's cell, to keep their precision in a large maze.
layout(location = 0) in vec3 point;
layout(location = 1) in vec3 normal;
uniform mat4 transform;
out vec3 place;
flat out vec3 facing;

void main() {
    place = point;
    facing = normal;
    gl_Position = transform * vec4(point, 1);
}
