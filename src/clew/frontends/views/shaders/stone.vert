#version 330 core
// Places are measured from near the eye, to keep their precision in a large maze.
layout(location = 0) in vec3 point;
layout(location = 1) in vec3 normal;
layout(location = 2) in float offset;
uniform mat4 transform;
out vec3 place;
out float along;
flat out vec3 facing;

void main() {
    place = point;
    along = offset;
    facing = normal;
    gl_Position = transform * vec4(point, 1);
}
