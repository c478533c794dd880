#version 330 core
// One texture holds the wall, the floor and the roof in its red, green and blue; alpha is the lamp.
in vec3 place;
in float along;
flat in vec3 facing;
uniform sampler2D patterns;
uniform vec3 eye;
uniform vec3 beacon;
uniform vec3 haze;
uniform float reach;
uniform vec3 wall_dark, wall_light, floor_dark, floor_light, roof_dark, roof_light;
uniform vec3 ambient, lamps;
uniform float sky;  // 1 where the roof is open air, which no light falls on
out vec4 color;

const vec3 GOLD = vec3(1.0, 0.72, 0.22);

float lit(vec3 light, float falloff) {
    vec3 towards = light - place;
    float far = dot(towards, towards);
    return max(dot(facing, towards), 0.0) * inversesqrt(far) / (1.0 + falloff * far);
}

void main() {
    bool upright = facing.y == 0.0;
    bool is_sky = facing.y < 0.0 && sky > 0.0;
    vec2 level = is_sky ? (place.xz - eye.xz) / 4.0 : place.xz;
    vec4 pattern = texture(patterns, 0.5 * (upright ? vec2(along, place.y) : level));
    vec3 albedo = upright ? mix(wall_dark, wall_light, pattern.r)
        : facing.y > 0.0 ? mix(floor_dark, floor_light, pattern.g)
        : mix(roof_dark, roof_light, pattern.b);

    vec3 lamp = vec3(floor(place.x) + 0.5, 0.86, floor(place.z) + 0.5);
    vec3 light = ambient * (1.0 + 0.22 * facing.x + 0.1 * facing.z) + lamps * lit(lamp, 2.0)
        + vec3(0.9, 0.9, 1.0) * 0.3 * lit(eye, 0.25)
        + GOLD * 0.6 * lit(beacon, 0.5);
    if (upright) light *= 0.55 + 0.45 * smoothstep(0.0, 0.16, min(place.y, 1.0 + sky - place.y));
    light = min(light, vec3(1.2));
    vec3 surface = is_sky ? albedo : albedo * light + (facing.y < 0.0 ? pattern.a * lamps : vec3(0));

    float clear = max(1.0 - distance(place.xz, eye.xz) / reach, 0.0);
    color = vec4(haze + (surface - haze) * clear * clear, 1);
}
