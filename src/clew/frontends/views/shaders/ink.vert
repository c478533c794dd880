#version 330 core
// A line with round ends, in a plane.
layout(location = 0) in vec4 ends;
layout(location = 1) in float radius;
layout(location = 2) in vec4 color;
layout(location = 3) in vec2 corner;
uniform mat4 transform;
uniform float slack;  // room for the smooth edge
out vec2 place;       // along the line and across it
flat out vec2 extent; // length and radius
flat out vec4 ink;

void main() {
    vec2 line = ends.zw - ends.xy;
    extent = vec2(length(line), radius);
    vec2 along = extent.x > 1e-5 ? line / extent.x : vec2(1, 0);
    place = (corner * 2.0 - 1.0) * (radius + slack) + vec2(corner.x * extent.x, 0);
    ink = color;
    gl_Position = transform * vec4(ends.xy + along * place.x + vec2(-along.y, along.x) * place.y, 0, 1);
}
