#version 330 core
in vec2 place;
flat in vec2 extent;
flat in vec4 ink;
out vec4 color;

void main() {
    float outside = length(vec2(place.x - clamp(place.x, 0.0, extent.x), place.y)) - extent.y;
    float pixel = max(length(dFdx(place)), length(dFdy(place)));
    color = vec4(ink.rgb, ink.a * clamp(0.5 - outside / pixel, 0.0, 1.0));
}
