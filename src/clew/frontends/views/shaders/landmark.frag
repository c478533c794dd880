#version 330 core
// Red is the pale figure and its rim; alpha is the plaque that it is on.
in vec3 place;
in vec2 texel;
flat in vec3 ground;
uniform sampler2D pictures;
uniform vec3 eye;
uniform vec3 haze;
uniform float reach;
out vec4 color;

void main() {
    vec4 picture = texture(pictures, texel);
    float clear = max(1.0 - distance(place.xz, eye.xz) / reach, 0.0);
    color = vec4(mix(haze, mix(ground, vec3(0.96, 0.93, 0.84), picture.r), clear * clear), picture.a);
}
