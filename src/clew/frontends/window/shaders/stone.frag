#version 330 core
// One texture holds the wall, the floor and the ceiling in its red, green and blue; alpha is the lamp.
in vec3 place;
flat in vec3 facing;
uniform sampler2D patterns;
uniform vec3 eye;
uniform vec3 beacon;
uniform vec3 haze;
uniform float reach;
out vec4 color;

const vec3 GOLD = vec3(1.0, 0.72, 0.22);

float lit(vec3 light, float falloff) {
    vec3 towards = light - place;
    float far = dot(towards, towards);
    return max(dot(facing, towards), 0) * inversesqrt(far) / (1 + falloff * far);
}

void main() {
    bool upright = facing.y == 0;
    vec4 pattern = texture(patterns, 0.5 * (upright ? vec2(place.x + place.z, place.y) : place.xz));
    vec3 albedo = upright ? mix(vec3(0.17, 0.13, 0.15), vec3(0.92, 0.62, 0.44), pattern.r)
        : facing.y > 0 ? mix(vec3(0.07, 0.09, 0.14), vec3(0.50, 0.60, 0.70), pattern.g)
        : mix(vec3(0.09, 0.09, 0.13), vec3(0.50, 0.47, 0.52), pattern.b);

    vec3 lamp = vec3(floor(place.x) + 0.5, 0.86, floor(place.z) + 0.5);
    vec3 light = vec3(0.27, 0.30, 0.40) + abs(facing.x) * 0.07
        + vec3(1.0, 0.90, 0.74) * 1.05 * lit(lamp, 2.0)
        + vec3(0.9, 0.9, 1.0) * 0.42 * lit(eye, 0.25)
        + GOLD * 2.2 * lit(beacon, 1.1);
    if (upright) light *= 0.55 + 0.45 * smoothstep(0.0, 0.16, min(place.y, 1 - place.y));
    vec3 surface = albedo * light + (facing.y < 0 ? pattern.a * vec3(1.0, 0.92, 0.74) : vec3(0));

    float clear = max(1 - distance(place.xz, eye.xz) / reach, 0);
    color = vec4(haze + (surface - haze) * clear * clear, 1);
}
